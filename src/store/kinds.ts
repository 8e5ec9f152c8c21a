import type { Kind } from "../engine/action/action.ts";
import { checkEnvelope, checkState, FORMAT, formatOf, type StoredRecord, UnreadableRecord } from "./record.ts";

// Each kind is fetched when a record of it is first met, so one game's player never loads the other's rules.
const modules = import.meta.glob<Kind<unknown>>("../engine/**/*.kind.ts", { import: "kind" });

export const loaderOf = (kind: string) =>
  Object.entries(modules).find(([path]) => path.endsWith(`/${kind}.kind.ts`))?.[1];

export const loadKind = (id: string): Promise<Kind<unknown>> =>
  loaderOf(id)?.() ?? Promise.reject(new UnreadableRecord("newer"));

export interface Checked {
  kind: Kind<unknown>;
  record: StoredRecord;
}

/** Throws `UnreadableRecord` unless the value is a sound record, with this id if one is given. Writes nothing. */
export async function checkRecord(stored: unknown, id?: string): Promise<Checked> {
  const current = formatOf(stored) < FORMAT ? await (await import("./recovery.ts")).migrated(stored) : stored;
  const envelope = checkEnvelope(current, id);
  const kind = await loadKind(envelope.kind);
  return { kind, record: checkState(kind, envelope) };
}
