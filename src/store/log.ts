import { get } from "idb-keyval";
import * as v from "valibot";
import { logKey, withStore } from "./database.ts";
import { type LogEntry, LogEntrySchema } from "./record.ts";

/** One page of a record's older log entries, oldest first. Page 0 is the oldest. */
export async function readLogPage(id: string, page: number): Promise<LogEntry[]> {
  return v.parse(v.array(LogEntrySchema), (await withStore((store) => get(logKey(id, page), store))) ?? []);
}
