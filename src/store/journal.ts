import type { Operation } from "./operations.ts";
import { quietly } from "./preferences.ts";
import type { StoredRecord } from "./record.ts";

// IndexedDB needs a moment that a closing page may not get, and may be what has failed. `localStorage` is written
// at once, so unsaved operations are left there for the next start to finish.

export interface Journal {
  saved: StoredRecord;
  pending: Operation[];
}

const PREFIX = "familiar:journal:";

export const journalKey = (writer: string): string => PREFIX + writer;

export const journalKeys = (): string[] =>
  quietly(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];

/** Gives whether it could be written. */
export const writeJournal = (key: string, journal: Journal): boolean =>
  quietly(() => {
    localStorage.setItem(key, JSON.stringify(journal));
    return true;
  }) ?? false;

export const dropJournal = (key: string): void => quietly(() => localStorage.removeItem(key));
