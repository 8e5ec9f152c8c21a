import { getMany } from "idb-keyval";
import * as v from "valibot";
import { BULK_PATIENCE_MS, logKey, withStore } from "./database.ts";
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
