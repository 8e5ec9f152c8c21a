import { getMany, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { BULK_PATIENCE_MS, keysFrom, logKey, withStore } from "./database.ts";
import { type LogEntry, LogSchema, type StoredRecord } from "./record.ts";

async function readPages(id: string, pages: number[]): Promise<LogEntry[]> {
  const keys = pages.map((page) => logKey(id, page));
  const stored = keys.length > 0 ? await withStore((store) => getMany(keys, store), BULK_PATIENCE_MS) : [];
  return stored.flatMap((page) => v.parse(LogSchema, page));
}

/** One page of a record's older log entries, oldest first. Page 0 is the oldest. */
export const readLogPage = (id: string, page: number): Promise<LogEntry[]> => readPages(id, [page]);

export async function readWholeLog({ id, log, logPages }: StoredRecord): Promise<LogEntry[]> {
  return [...(await readPages(id, [...Array(logPages).keys()])), ...log];
}

/** Every page under an id, oldest first and unchecked, for a record that cannot be trusted to count its own. */
export async function readStoredPages(id: string): Promise<unknown[]> {
  const prefix = logKey(id, "");
  const read = (records: IDBObjectStore) =>
    Promise.all([
      promisifyRequest(records.getAllKeys(keysFrom(prefix))),
      promisifyRequest(records.getAll(keysFrom(prefix))),
    ]);
  const [keys, values] = await withStore((store) => store("readonly", read), BULK_PATIENCE_MS);
  const pages = keys.map((key, i) => ({ number: Number(`${key}`.slice(prefix.length)), entries: values[i] }));
  return pages.sort((a, b) => a.number - b.number).map(({ entries }) => entries);
}
