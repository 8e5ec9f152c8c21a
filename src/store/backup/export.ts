import { readWholeLog } from "../log.ts";
import type { StoredRecord } from "../record.ts";
import { openRecords, readRoster } from "../roster.ts";
import { saveFault } from "../sessions.ts";
import { backupText, MOST_BYTES } from "./file.ts";

export interface Exported {
  text: string;
  /** False if storage could not be read, so that the text has only what this window holds. */
  whole: boolean;
}

/** The app must never refuse its own backup, so the oldest log entries give way if they would make it too large. */
export function fittedText(records: StoredRecord[], unreadable: unknown[], mostBytes = MOST_BYTES): string {
  const text = backupText(records, unreadable);
  const longest = records.reduce((most, { log }) => Math.max(most, log.length), 0);
  if (longest === 0 || new Blob([text]).size <= mostBytes) return text;
  const kept = Math.floor(longest / 2);
  const shortened = records.map((record) => ({ ...record, log: kept ? record.log.slice(-kept) : [] }));
  return fittedText(shortened, unreadable, mostBytes);
}

export async function exportRecords(records: StoredRecord[], unreadable: unknown[] = []): Promise<Exported> {
  let whole = true;
  const withLog = async (record: StoredRecord) => {
    const log = await readWholeLog(record).catch(() => {
      whole = false;
      return record.log;
    });
    return { ...record, log };
  };
  const text = fittedText(await Promise.all(records.map(withLog)), unreadable);
  return { text, whole };
}

/** Every record of every kind, with this window's unsaved changes. */
export async function exportEverything(): Promise<Exported> {
  // Storage that is known to hang would only keep the player waiting.
  const reading = saveFault.peek()?.name === "TimeoutError" ? Promise.reject(saveFault.peek()) : readRoster();
  const roster = await reading.catch((error) => (openRecords().length > 0 ? undefined : Promise.reject(error)));
  const records = (roster?.records ?? openRecords()).map(({ record }) => record);
  if (!roster) return { text: backupText(records), whole: false };
  const unreadable = roster.unreadable.map(({ stored }) => stored);
  return exportRecords(records, unreadable);
}
