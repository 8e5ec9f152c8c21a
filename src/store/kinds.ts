import type { Kind } from "../engine/core/action.ts";
import { migrated, raised } from "./migrations.ts";
import {
  type Checked,
  checkEnvelope,
  checkState,
  FORMAT,
  formatOf,
  type StoredRecord,
  UnreadableRecord,
} from "./record.ts";

// Each kind is fetched when a record of it is first met, so one game's player never loads the other's rules.
const modules = import.meta.glob<Kind<unknown>>("../engine/**/*.kind.ts", { import: "kind" });

export const loaderOf = (kind: string) =>
  Object.entries(modules).find(([path]) => path.endsWith(`/${kind}.kind.ts`))?.[1];

export const loadKind = (id: string): Promise<Kind<unknown>> =>
  loaderOf(id)?.() ?? Promise.reject(new UnreadableRecord("newer"));

/** Throws `UnreadableRecord` unless the value is a sound record of this kind, with this id if one is given. */
export const checkAs = <State>(kind: Kind<State>, stored: unknown, id?: string): StoredRecord<State> =>
  checkState(kind, checkEnvelope(formatOf(stored) < FORMAT ? migrated(kind, stored) : stored, id));

/** The same, for a record of any kind. */
export async function checkRecord(stored: unknown, id?: string): Promise<Checked> {
  const isOld = formatOf(stored) < FORMAT;
  const envelope = checkEnvelope(isOld ? raised(stored) : stored, id);
  const kind = await loadKind(envelope.kind);
  return { kind, record: isOld ? checkAs(kind, stored) : checkState(kind, envelope) };
}
