import { Refusal } from "../../engine/action/action.ts";
import { randomId } from "../../engine/dice/random.ts";
import { type Checked, checkRecord, loaderOf } from "../kinds.ts";
import { FORMAT, type StoredRecord, UnreadableRecord } from "../record.ts";

// The backup file, as docs/backup-format.md describes it.

const APP = "Familiar";
const MOST_MEGABYTES = 128;
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20;
const MOST_FAULTS = 1000;
/** What a decoder puts in place of bytes that it cannot read. */
const UNDECODED = "\ufffd";

export interface Backup {
  savedAt?: Date;
  /** Each has its whole log in `log`. */
  records: Checked[];
  /** Why each of the file's other records cannot be used. */
  faults: string[];
}

/** `unreadable` values go in just as they are, so that a person or a newer release can still make use of them. */
export function backupText(records: readonly StoredRecord[], unreadable: readonly unknown[] = [], indent = 2): string {
  const entries = records.map(({ id, kind, changedAt, deletedAt, state, log }) => {
    return { id, kind, changedAt, deletedAt, state, log };
  });
  const file = { app: APP, format: FORMAT, savedAt: new Date(), records: [...entries, ...unreadable] };
  return `${JSON.stringify(file, null, indent).replaceAll(UNDECODED, "\\ufffd")}\n`;
}

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) throw new Refusal(`This is too large: a backup is at most ${MOST_MEGABYTES} MB.`);
}

const NOT_OURS = "This is not a Familiar backup.";

function parsed(text: string): unknown {
  if (!text) throw new Refusal("This is empty.");
  try {
    // Mail and chat apps indent with spaces that JSON does not know.
    return JSON.parse(text.replace(/[\r\n]\s+/g, "\n"));
  } catch {
    const start = text.slice(0, 200).replace(/\s/g, "");
    if (`{"app":"${APP}"`.startsWith(start) || (start.startsWith("{") && text.includes(`"${APP}"`))) {
      throw new Refusal("This backup is cut off or altered. Copy or send it again, whole and with nothing added.");
    }
    if (!text.includes(`"${APP}"`)) throw new Refusal(`${NOT_OURS} It may be another app’s, or have lost its start.`);
    throw new Refusal("There is other text around this backup. Keep only what is from the first { to the last }.");
  }
}

/** The name in a record that may be damaged anywhere. */
export function nameIn(stored: unknown): string {
  const name = Object(stored).state?.name;
  return typeof name === "string" && name ? name.slice(0, 80) : "A record with no name";
}

async function checkEntry(entry: unknown, format: number, taken: Set<string>): Promise<Checked> {
  const fields = typeof entry === "object" && !Array.isArray(entry) ? entry : {};
  const { kind, record } = await checkRecord({ format, ...fields, undo: [], redo: [], logPages: 0 });
  // An id goes into addresses and keys, and a kind's own id belongs to its one record.
  const usable = /^[\w-]{1,64}$/.test(record.id) && (record.id === kind.id || !loaderOf(record.id));
  const id = usable && !taken.has(record.id) ? record.id : randomId();
  taken.add(id);
  return { kind, record: { ...record, id } };
}

/** Throws a `Refusal` that names the cause, unless the text holds at least one sound record. */
export async function parseBackup(text: string): Promise<Backup> {
  checkSize(text.length);
  const { app, format, savedAt, records } = Object(parsed(text.trim()));
  if (app !== APP) throw new Refusal(`${NOT_OURS} It may be another app’s file.`);
  if (text.includes(UNDECODED)) throw new Refusal("Some letters in this backup cannot be read. Save it as UTF-8.");
  if (Number.isInteger(format) && format > FORMAT) {
    throw new Refusal(`This backup is in a newer format (${format}). Update Familiar, then import it again.`);
  }
  if (!Number.isInteger(format) || !Array.isArray(records)) {
    throw new Refusal("This backup is damaged: its format or its list of records is missing.");
  }

  const time = typeof savedAt === "string" ? Date.parse(savedAt) : undefined;
  const backup: Backup = { savedAt: time ? new Date(time) : undefined, records: [], faults: [] };
  const taken = new Set<string>();
  for (const entry of records) {
    try {
      backup.records.push(await checkEntry(entry, format, taken));
    } catch (fault) {
      if (!(fault instanceof UnreadableRecord)) throw fault;
      const count = backup.faults.push(`${nameIn(entry)} cannot be imported. ${fault.message}`);
      if (count > MOST_FAULTS) throw new Refusal(`This backup is damaged in more than ${MOST_FAULTS} records.`);
    }
  }
  if (backup.records.length === 0) throw new Refusal(backup.faults[0] ?? "This backup holds nothing.");
  return backup;
}
