import { promisifyRequest } from "idb-keyval";
import { DAY } from "../engine/words.ts";
import { keysFrom, logKey, recordKey, withStore } from "./database.ts";
import type { StoredRecord } from "./record.ts";
import type { Roster } from "./roster.ts";
import { opened, openSessions } from "./sessions.ts";
import { announce } from "./windows.ts";

export const DAYS_KEPT = 30;
export const DAY_MS = DAY * 1000;

/** A window that had not heard of the deletion may have played on, which starts the count again. */
export const daysLeft = ({ deletedAt = 0, changedAt }: StoredRecord): number =>
  Math.ceil(DAYS_KEPT - (Date.now() - Math.max(deletedAt, changedAt)) / DAY_MS);

const receiptsOf = (stored: unknown): StoredRecord["receipts"] => [Object(stored).receipts ?? []].flat().map(Object);

/** Whether `stored` has had an operation that `seen` has not. Either may be damaged. */
const isAhead = (stored: unknown, seen: unknown): boolean =>
  receiptsOf(stored).some(({ by, turn }) => receiptsOf(seen).every((known) => known.by !== by || known.turn < turn));

/** Removes a record and its log for good, unless another window has restored or changed it since it was `seen`. */
export async function erase(id: string, seen: unknown): Promise<void> {
  const erased = await withStore((store) =>
    store("readwrite", async (records) => {
      if (isAhead(await promisifyRequest(records.get(recordKey(id))), seen)) return false;
      records.delete(recordKey(id));
      records.delete(keysFrom(logKey(id, "")));
      await promisifyRequest(records.transaction);
      return true;
    }),
  );
  const session = opened(id);
  if (erased && session?.record.peek().deletedAt) {
    session.abandon();
    openSessions.value = openSessions.peek().filter((each) => each !== session);
  }
  announce(id);
}

export const isExpired = (record: StoredRecord): boolean => !!record.deletedAt && daysLeft(record) <= 0;

export async function eraseExpired({ records }: Roster): Promise<void> {
  for (const { record } of records) if (isExpired(record)) await erase(record.id, record);
}
