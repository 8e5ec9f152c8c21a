import { plural } from "../../engine/words.ts";
import { DAY_MS } from "../../store/deleted.ts";
import { preference } from "../../store/preferences.ts";
import type { StoredRecord } from "../../store/record.ts";

/** When everything was last backed up, and when an offer was last declined, in milliseconds. */
export const lastBackup = preference("backed-up");
export const lastDeclined = preference("backup-declined");

/** At most one offer in an evening's play. */
const QUIET_MS = DAY_MS / 2;

export function backupAge(): string {
  const at = Number(lastBackup.value);
  if (!at) return "No backup yet";
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  const days = Math.round((midnight(Date.now()) - midnight(at)) / DAY_MS);
  return `Last backup ${days < 1 ? "today" : days === 1 ? "yesterday" : `${plural(days, "day")} ago`}`;
}

export function backupIsDue(records: readonly StoredRecord[]): boolean {
  const [made, declined] = [Number(lastBackup.value) || 0, Number(lastDeclined.value) || 0];
  return (
    records.some((each) => each.receipts.length > 0 && each.changedAt > made) &&
    Date.now() - Math.max(made, declined) > QUIET_MS
  );
}
