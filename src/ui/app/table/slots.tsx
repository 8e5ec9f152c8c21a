import { useEffect } from "preact/hooks";
import type { OpenRecord } from "../../../store/open-record.ts";
import { outboxOf } from "../../../store/post.ts";
import { linked, loadLinked } from "./linked.ts";

type Props = { record: OpenRecord<unknown> };

/** What is on its way must be seen even after the table has broken up. */
export function LinkMark({ record }: Props) {
  const hasPost = outboxOf(record.latest.value).length > 0;
  useEffect(() => void (hasPost && loadLinked()), [hasPost]);
  const Mark = linked.value?.Mark;
  return Mark ? <Mark record={record} /> : null;
}

export function LinkBar({ record }: Props) {
  const Bar = linked.value?.Bar;
  return Bar ? <Bar record={record} /> : null;
}
