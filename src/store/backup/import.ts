import { promisifyRequest } from "idb-keyval";
import { changesBetween } from "../../engine/action/changes.ts";
import { randomId } from "../../engine/dice/random.ts";
import { asideKey, BULK_PATIENCE_MS, logKey, recordKey, withStore } from "../database.ts";
import type { Checked } from "../kinds.ts";
import { readWholeLog } from "../log.ts";
import { isOnlyOne, LOG_PAGE_SIZE, type StoredRecord } from "../record.ts";
import { readRoster, type Unreadable } from "../roster.ts";
import { submit } from "../saving.ts";
import { adopt, askToPersist, opened, saveFault } from "../sessions.ts";
import { announce } from "../windows.ts";
import type { Backup } from "./file.ts";

/** `add` is for a record that is not here. The rest are for one that is. */
export type Decision = "add" | "both" | "replace" | "skip";

export interface Arrival extends Checked {
  /** The record with the same id on this device. */
  here?: StoredRecord;
  /** The one here has the same state. */
  same: boolean;
  /** A damaged value that has its place, and will be set aside. */
  damaged?: Unreadable;
  /** Begins as the choice that overwrites nothing. */
  decision: Decision;
}

/** Compares a backup with what is here. It changes nothing. */
export async function planImport(backup: Backup): Promise<Arrival[]> {
  const roster = await readRoster();
  const records = new Map(roster.records.map(({ record }) => [record.id, record]));
  const unreadable = new Map(roster.unreadable.map((each) => [each.id, each]));
  return backup.records.map(({ kind, record }): Arrival => {
    const [here, blocked] = [records.get(record.id), unreadable.get(record.id)];
    const apart = isOnlyOne(record) ? "skip" : "both";
    if (blocked?.fault.reason === "newer" || (here && here.kind !== record.kind)) {
      return { kind, record, same: false, decision: apart };
    }
    if (!here) return { kind, record, same: false, damaged: blocked, decision: "add" };
    const same = changesBetween(here.state, record.state, []).length === 0;
    const onlyRestores = same && here.deletedAt && !record.deletedAt;
    return { kind, record, here, same, decision: onlyRestores ? "replace" : same || record.deletedAt ? "skip" : apart };
  });
}

const QUOTED_ID = /"([0-9a-z]{14})"/g;

/** A record that mentions another by id follows it to its new one. */
function withNewIds({ id, state, ...rest }: StoredRecord, newIds: Map<string, string>): StoredRecord {
  const follow = (quoted: string, text: string) => (newIds.has(text) ? `"${newIds.get(text)}"` : quoted);
  const copy = JSON.parse(JSON.stringify(state).replace(QUOTED_ID, follow));
  if (newIds.has(id) && typeof copy.name === "string") copy.name += " (imported)";
  return { ...rest, id: newIds.get(id) ?? id, state: copy };
}

function add(records: IDBObjectStore, { record, damaged }: Arrival): void {
  const { id, log } = record;
  if (damaged) {
    records.put(damaged.stored, asideKey(id));
    records.delete(recordKey(id));
  }
  const logPages = Math.max(0, Math.floor(log.length / LOG_PAGE_SIZE) - 1);
  for (let page = 0; page < logPages; page++) {
    records.put(log.slice(page * LOG_PAGE_SIZE, (page + 1) * LOG_PAGE_SIZE), logKey(id, page));
  }
  const fresh = { deletedAt: record.deletedAt && Date.now(), receipts: [{ by: randomId(), turn: 1 }] };
  // Unlike `put`, this fails if another window has taken the place since the plan was made.
  records.add({ ...record, ...fresh, log: log.slice(logPages * LOG_PAGE_SIZE), logPages }, recordKey(id));
}

/** Reads what it needs, and gives the replacement itself as a function, which cannot fail for want of storage. */
async function replacer({ kind, record }: Arrival, here: StoredRecord): Promise<() => Promise<void>> {
  const session = adopt(kind, here);
  await session.refresh();
  const known = new Set((await readWholeLog(session.record.peek())).map(({ id }) => id));
  return () => {
    const changes = changesBetween(session.state, record.state, []);
    submit({ type: "append", records: [session.id], entries: record.log.filter(({ id }) => !known.has(id)) });
    if (changes.length > 0) session.commit({ outcome: { label: "Replaced by an import" }, changes });
    if (!record.deletedAt) session.request({ type: "restore" });
    return session.sync();
  };
}

/** Either rejects with nothing changed, or does it all. Each replacement is one step that its record can undo. */
export async function carryOutImport(arrivals: readonly Arrival[]): Promise<void> {
  const twins = arrivals.filter(({ decision }) => decision === "both");
  const newIds = new Map(twins.map(({ record }) => [record.id, randomId()]));
  const added: Arrival[] = [];
  const replacers: (() => Promise<void>)[] = [];
  for (const each of arrivals) {
    const arrival = { ...each, record: withNewIds(each.record, newIds) };
    if (each.decision === "replace" && each.here) replacers.push(await replacer(arrival, each.here));
    else if (each.decision !== "skip") added.push(arrival);
  }

  const addAll = (records: IDBObjectStore) => {
    for (const arrival of added) add(records, arrival);
    return promisifyRequest(records.transaction);
  };
  await withStore((store) => store("readwrite", addAll), BULK_PATIENCE_MS);
  for (const replace of replacers) {
    // Hundreds of saves begun together would look like storage that hangs.
    const saving = replace();
    if (!saveFault.peek()) await saving;
  }
  await Promise.all(added.map(({ record }) => opened(record.id)?.refresh()));
  if (added[0]) announce([added[0].record.id]);
  void askToPersist();
}
