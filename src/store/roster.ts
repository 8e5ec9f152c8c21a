import { getMany, keys } from "idb-keyval";
import { RECORD_PREFIX, withStore } from "./database.ts";
import { type Checked, checkRecord } from "./kinds.ts";
import { UnreadableRecord } from "./record.ts";
import { openSessions } from "./sessions.ts";

export interface Unreadable {
  key: string;
  stored: unknown;
  fault: UnreadableRecord;
}

export interface Roster {
  /** Of every kind, deleted ones included, with this window's unsaved changes, newest first. */
  records: Checked[];
  unreadable: Unreadable[];
}

/** Rejects if storage cannot be read: that is never the same as having no characters. */
export async function readRoster(): Promise<Roster> {
  const all = await withStore((store) => keys<string>(store));
  const recordKeys = all.filter((key) => `${key}`.startsWith(RECORD_PREFIX));
  const values = await withStore((store) => getMany(recordKeys, store));

  const found = new Map<string, Checked>();
  const unreadable: Unreadable[] = [];
  for (const [i, key] of recordKeys.entries()) {
    try {
      const checked = await checkRecord(values[i]);
      found.set(checked.record.id, checked);
    } catch (fault) {
      if (!(fault instanceof UnreadableRecord)) throw fault;
      unreadable.push({ key, stored: values[i], fault });
    }
  }
  for (const session of openSessions.peek()) {
    await session.refresh();
    found.set(session.id, { kind: session.kind, record: session.record.peek() });
  }
  return { records: [...found.values()].sort((a, b) => b.record.changedAt - a.record.changedAt), unreadable };
}
