import type { Kind } from "../engine/action/action.ts";
import { checkEnvelope, checkState, type StoredRecord, UnreadableRecord } from "./record.ts";

// Each kind is fetched when a record of it is first met, so one game's player never loads the other's rules.
const modules = import.meta.glob<Kind<unknown>>("../engine/**/*.kind.ts", { import: "kind" });

export function loadKind(id: string): Promise<Kind<unknown>> {
  const path = Object.keys(modules).find((each) => each.endsWith(`/${id}.kind.ts`));
  const load = path && modules[path];
  return load ? load() : Promise.reject(new UnreadableRecord("newer"));
}

export interface Checked {
  kind: Kind<unknown>;
  record: StoredRecord;
}

/** Throws `UnreadableRecord` unless the value is a whole, sound record. */
export async function checkRecord(stored: unknown): Promise<Checked> {
  const envelope = checkEnvelope(stored);
  const kind = await loadKind(envelope.kind);
  return { kind, record: checkState(kind, envelope) };
}
