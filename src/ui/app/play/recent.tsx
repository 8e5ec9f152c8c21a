import type { OpenRecord } from "../../../store/open-record.ts";
import { Entry } from "../log/entry.tsx";

const MOST_SHOWN = 20;

/** The last of the log, with the newest beside the result. */
export function Recent({ record }: { record: OpenRecord<unknown> }) {
  const entries = record.latest.value.log.slice(-MOST_SHOWN);
  if (entries.length === 0) return <p class="hint">The evening’s rolls will gather here.</p>;
  return (
    <ol>
      {entries.map((entry) => (
        <li key={entry.id}>
          <Entry entry={entry} />
        </li>
      ))}
    </ol>
  );
}
