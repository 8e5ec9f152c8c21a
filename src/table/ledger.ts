import type { OpenRecord } from "../store/open-record.ts";
import { opened } from "../store/opening.ts";
import { savedCopy, submit } from "../store/saving.ts";
import type { Ledger } from "./desk.ts";

export const ledgerOf = (record: OpenRecord<unknown>): Ledger => ({
  kind: record.kind,
  shown: () => record.latest.peek(),
  saved: () => savedCopy(record.id) ?? { ...record.latest.peek(), post: undefined },
  submit,
  reach: (slip) => (record.latest.peek().undo.find(({ took }) => took === slip)?.linked ?? []).filter(opened),
});
