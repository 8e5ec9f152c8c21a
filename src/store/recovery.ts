import { get, set, update } from "idb-keyval";
import { randomId } from "../engine/dice/random.ts";
import { recordKey, withStore } from "./database.ts";
import { dropJournal, type Journal, journalKeys } from "./journal.ts";
import { checkRecord } from "./kinds.ts";
import { translator } from "./migrations.ts";
import { FORMAT, isDamage, type StoredRecord } from "./record.ts";
import { adopt } from "./sessions.ts";

// What is needed only after a fault or an update, and so is loaded only then.

export { migrated } from "./migrations.ts";

/** A key that no record has. The roster lists what is under it as damaged, so that it can still be exported. */
export const asideKey = (id: string): string => recordKey(`${id}~${randomId()}`);

/** Makes an open record's stored value readable: an old one is migrated, and a damaged one gives way to `sound`. */
export async function mend(sound: StoredRecord): Promise<void> {
  const key = recordKey(sound.id);
  const stored = await withStore((store) => get(key, store));
  const { record } = await checkRecord(stored, sound.id).catch(async (error) => {
    if (!isDamage(error)) throw error;
    const aside = asideKey(sound.id);
    if (stored !== undefined) await withStore((store) => set(aside, stored, store));
    return { record: sound };
  });
  const unlessChanged = (now: unknown) => (now && JSON.stringify(now) !== JSON.stringify(stored) ? now : record);
  await withStore((store) => update(key, unlessChanged, store));
}

async function replay(key: string): Promise<void> {
  const { saved, pending } = JSON.parse(localStorage.getItem(key) ?? "") as Journal;
  const { kind, record } = await checkRecord(saved);
  if (saved.format < FORMAT) {
    const translate = translator(kind, saved);
    for (const operation of pending) if (operation.type === "event") operation.changes = translate(operation.changes);
  }
  const session = adopt(kind, record);
  session.enqueue(pending);
  if (!session.journal()) await session.sync();
  if (session.journal()) dropJournal(key);
}

/** Takes over what other windows left unsaved. A journal that this release cannot read is left for one that can. */
export const replayJournals = (): Promise<unknown> => Promise.allSettled(journalKeys().map(replay));
