import { copyOf } from "../engine/core/action.ts";
import { changesBetween } from "../engine/core/changes.ts";
import { adopt } from "./opening.ts";
import type { Checked } from "./record.ts";
import { hostsAmong, readRoster, recordsInMemory } from "./roster.ts";

/** Brings a deleted record back, fitted to any others that name it, as an imported one is. */
export async function restore({ kind, record }: Checked): Promise<void> {
  const others = await readRoster().then(({ records }) => records, recordsInMemory);
  const open = adopt(kind, record);
  open.request({ type: "restore" });
  const fitted = copyOf(open.state);
  for (const host of hostsAmong(others)) host.kind.receive?.(host.record.state, record.id, fitted);
  const changes = changesBetween(open.state, fitted, kind.counters);
  if (changes.length > 0) open.commit({ outcome: { label: "Restored" }, changes }, "quiet");
}
