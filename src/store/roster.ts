import { promisifyRequest } from "idb-keyval";
import { BULK_PATIENCE_MS, keysFrom, RECORD_PREFIX, withStore } from "./database.ts";
import { type Checked, checkRecord } from "./kinds.ts";
import { UnreadableRecord } from "./record.ts";
import { openSessions, refreshSessions } from "./sessions.ts";

export interface Unreadable {
  /** What follows the prefix in its key. */
  id: string;
  stored: unknown;
  fault: UnreadableRecord;
}

export interface Roster {
  /** Of every kind, deleted ones included, with this window's unsaved changes, newest first. */
  records: Checked[];
  unreadable: Unreadable[];
}

/** What this window holds, leaving out a kind's one record while nothing has been put in it. */
export const openRecords = (): Checked[] =>
  openSessions
    .peek()
    .map(({ kind, record }) => ({ kind, record: record.peek() }))
    .filter(({ record }) => record.receipts.length > 0);

function readAll(records: IDBObjectStore) {
  const range = keysFrom(RECORD_PREFIX);
  return Promise.all([promisifyRequest(records.getAllKeys(range)), promisifyRequest(records.getAll(range))]);
}

/** Rejects if storage cannot be read: that is never the same as having no characters. */
export async function readRoster(): Promise<Roster> {
  await refreshSessions();
  const [keys, values] = await withStore((store) => store("readonly", readAll), BULK_PATIENCE_MS);

  const found = new Map<string, Checked>();
  const unreadable: Unreadable[] = [];
  for (const [i, stored] of values.entries()) {
    const id = `${keys[i]}`.slice(RECORD_PREFIX.length);
    try {
      found.set(id, await checkRecord(stored, id));
    } catch (fault) {
      if (!(fault instanceof UnreadableRecord)) throw fault;
      unreadable.push({ id, stored, fault });
    }
  }
  for (const open of openRecords()) found.set(open.record.id, open);
  return { records: [...found.values()].sort((a, b) => b.record.changedAt - a.record.changedAt), unreadable };
}
