import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { readLogPage } from "../../../store/log.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { undoOrRedo } from "../../../store/opening.ts";
import type { LogEntry } from "../../../store/record.ts";
import { Button } from "../../kit/buttons.tsx";
import { Icon } from "../../kit/icon.tsx";
import { notify } from "../../kit/notice.tsx";
import { Section } from "../../kit/section.tsx";
import { Entry } from "./entry.tsx";

const PAGES_AT_A_TIME = 4;
const calendar = new Intl.DateTimeFormat(undefined, { dateStyle: "full" });

/** Entries stay in the order that they happened, so a day comes round twice if the clock has been wrong. */
function byDay(entries: LogEntry[]): [day: string, entries: LogEntry[]][] {
  const days: [string, LogEntry[]][] = [];
  for (const entry of entries) {
    const [day, last] = [calendar.format(entry.at), days.at(-1)];
    if (last?.[0] === day) last[1].push(entry);
    else days.push([day, [entry]]);
  }
  return days;
}

/** A record's log, newest first, with Redo. Older pages are read only when asked for. */
export function LogView({ record }: { record: OpenRecord<unknown> }) {
  const { log, logPages, redo } = record.latest.value;
  const firstPage = useSignal(logPages);
  const mostPages = useSignal(PAGES_AT_A_TIME);
  const older = useSignal<LogEntry[]>([]);

  // An import in another window can add thousands of pages at once.
  const from = Math.min(logPages, Math.max(firstPage.value, logPages - mostPages.value));
  useEffect(() => {
    const pages = Array.from({ length: logPages - from }, (_, i) => readLogPage(record.id, from + i));
    Promise.all(pages).then(
      (read) => {
        older.value = read.flat();
      },
      () => notify("The earlier entries could not be read."),
    );
  }, [from, logPages]);

  const showEarlier = () => {
    firstPage.value = Math.max(0, from - PAGES_AT_A_TIME);
    mostPages.value += PAGES_AT_A_TIME;
  };
  const next = redo.at(-1);
  return (
    <>
      {log.length === 0 ? (
        <p class="hint">Nothing yet. Every roll and change is written here.</p>
      ) : (
        <Button disabled={!next} onClick={() => undoOrRedo(record, "redo").catch((error) => notify(error.message))}>
          <Icon name="redo" />
          <span>{next ? `Redo: ${next.label}` : "Redo"}</span>
        </Button>
      )}
      {byDay([...older.value, ...log].reverse()).map(([day, entries]) => (
        <Section key={entries.at(-1)?.id} title={day}>
          <ol>
            {entries.map((entry) => (
              <li key={entry.id}>
                <Entry entry={entry} />
              </li>
            ))}
          </ol>
        </Section>
      ))}
      {from > 0 && <Button onClick={showEarlier}>Show earlier entries</Button>}
    </>
  );
}
