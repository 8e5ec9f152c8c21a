import "./recent.css";
import type { OpenRecord } from "../../../store/open-record.ts";
import { Entry } from "../log/entry.tsx";

const MOST_SHOWN = 20;

/** The last of the log, with the newest beside the result. */
export function Recent({ record }: { record: OpenRecord<unknown> }) {
  const entries = record.latest.value.log.slice(-MOST_SHOWN);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="recent" aria-label="Recent log" tabIndex={0}>
      {entries.length === 0 ? (
        <p class="hint">The evening’s rolls will gather here.</p>
      ) : (
        <ol>
          {entries.map((entry) => (
            <li key={entry.id}>
              <Entry entry={entry} />
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
