import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { type JournalEntry, withWritten } from "../../../engine/core/journal.ts";
import { inOrder, readJournal, writeJournal } from "../../../store/journal.ts";
import type { OpenRecord } from "../../../store/open-record.ts";

export interface Journal {
  /** Newest first. */
  entries: JournalEntry[];
  /** False until storage has been read. */
  whole: boolean;
  write(entry: JournalEntry): void;
}

/** A journal that was read as `first`, kept up with what is typed here and with what other windows save. */
export function useJournal(record: OpenRecord<unknown>, first?: JournalEntry[]): Journal {
  const entries = useSignal(first ?? record.latest.peek().journal ?? []);
  const whole = useSignal(!!first);
  const accountedFor = useRef(record.latest.peek());
  const stored = record.latest.value;
  useEffect(() => {
    if (stored === accountedFor.current && whole.peek()) return;
    // What was read is older than any letter typed meanwhile. If it can't be read, what is on screen stands.
    const take = (read: JournalEntry[]) => {
      if (stored !== record.latest.peek()) return;
      entries.value = read;
      whole.value = true;
    };
    readJournal(stored).then(take, () => {});
  }, [stored]);
  return {
    whole: whole.value,
    get entries() {
      return inOrder(entries.value).reverse();
    },
    write(entry) {
      writeJournal(record.id, entry);
      accountedFor.current = record.latest.peek();
      entries.value = withWritten(entries.peek(), [entry]);
    },
  };
}
