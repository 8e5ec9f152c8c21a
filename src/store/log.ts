import { getMany, promisifyRequest } from "idb-keyval";
import * as v from "valibot";
import { BULK_PATIENCE_MS, keysFrom, logKey, withStore } from "./database.ts";
import { LOG_PAGE_SIZE, type LogEntry, LogSchema, type StoredRecord } from "./record.ts";

// An entry's place counts from 0 at the oldest. A damaged entry keeps its place, and is left out when it is read.

/** Unchecked. Page 0 is the oldest. */
export async function readPages(id: string, pages: readonly number[]): Promise<unknown[][]> {
  const keys = pages.map((page) => logKey(id, page));
  const stored = keys.length > 0 ? await withStore((store) => getMany(keys, store), BULK_PATIENCE_MS) : [];
  return stored.map((page) => (Array.isArray(page) ? page : []));
}

export const placesFrom = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, i) => first + i);

export const logLength = ({ log, logPages }: StoredRecord): number => logPages * LOG_PAGE_SIZE + log.length;

/** The entries at these places, in the same order. Only their own pages are read. */
export async function readEntries({ id, log, logPages }: StoredRecord, places: readonly number[]): Promise<LogEntry[]> {
  const pageOf = (place: number) => Math.floor(place / LOG_PAGE_SIZE);
  const numbers = [...new Set(places.map(pageOf))].filter((page) => page < logPages);
  const pages = new Map((await readPages(id, numbers)).map((page, i) => [numbers[i], page]));
  const at = (place: number) =>
    pages.get(pageOf(place))?.[place % LOG_PAGE_SIZE] ?? log[place - logPages * LOG_PAGE_SIZE];
  return v.parse(LogSchema, places.map(at));
}

export async function readWholeLog({ id, log, logPages }: StoredRecord): Promise<LogEntry[]> {
  const pages = await readPages(id, placesFrom(0, logPages));
  return [...pages.flatMap((page) => v.parse(LogSchema, page)), ...log];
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
