import { quietly } from "./preferences.ts";
import type { StoredRecord } from "./record.ts";
import type { Transaction } from "./transactions.ts";

// IndexedDB needs a moment that a closing page may not get, and may be what has failed. `localStorage` is written
// at once, so each window leaves what it has not saved there, in one entry, for the next start to finish.

export interface Unsaved {
  /** As they were last stored. */
  records: StoredRecord[];
  pending: Transaction[];
}

const PREFIX = "familiar:journal:";

export const unsavedKey = (writer: string): string => PREFIX + writer;

export const unsavedKeys = (): string[] =>
  quietly(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];

/** Gives whether it could be written. */
export const writeUnsaved = (key: string, unsaved: Unsaved): boolean =>
  quietly(() => {
    localStorage.setItem(key, JSON.stringify(unsaved));
    return true;
  }) ?? false;

export const dropUnsaved = (key: string): void => quietly(() => localStorage.removeItem(key));
