import * as v from "valibot";
import { type Kind, TONES } from "../engine/action/action.ts";
import { Count, Text, Whole } from "../engine/action/fields.ts";

/** Raise it, and add a migration, whenever any stored shape changes. Older windows then refuse to write. */
export const FORMAT = 1;

const Path = v.array(Text);
const ChangeSchema = v.union([
  v.object({ op: v.literal("add"), path: Path, amount: Whole }),
  v.object({ op: v.literal("set"), path: Path, value: v.unknown(), index: v.optional(Count) }),
  v.object({ op: v.literal("remove"), path: Path }),
]);

const StepSchema = v.object({
  id: Text,
  label: Text,
  /** What would reverse it: take it back on the undo stack, or do it again on the redo stack. */
  changes: v.array(ChangeSchema),
  /** Other records that hold a part of this step, under the same id. */
  linked: v.optional(v.array(Text)),
});

export const LogEntrySchema = v.object({
  id: Text,
  at: Count,
  label: Text,
  verdict: v.optional(Text),
  tone: v.optional(v.picklist(TONES)),
  notes: v.optional(v.array(Text)),
  roll: v.optional(v.object({ total: Whole, sides: Count, faces: v.optional(v.array(Count)) })),
});

export const RecordSchema = v.object({
  format: v.literal(FORMAT),
  id: Text,
  kind: Text,
  state: v.unknown(),
  changedAt: Count,
  deletedAt: v.optional(Count),
  undo: v.array(StepSchema),
  redo: v.array(StepSchema),
  /** The newest entries. Older ones move to numbered pages, so that a save stays small. */
  log: v.array(LogEntrySchema),
  logPages: Count,
  /** Ids of the latest operations. The last is the record's revision, and none is ever applied twice. */
  receipts: v.array(Text),
});

export type Step = v.InferOutput<typeof StepSchema>;
export type LogEntry = v.InferOutput<typeof LogEntrySchema>;
export type StoredRecord<State = unknown> = Omit<v.InferOutput<typeof RecordSchema>, "state"> & { state: State };

export function newRecord<State>(kind: Kind<State>, id: string, state: State, at: number): StoredRecord<State> {
  const history = { undo: [], redo: [], log: [], logPages: 0, receipts: [] };
  return { format: FORMAT, id, kind: kind.id, state, changedAt: at, ...history };
}

/** A stored value that this release cannot use. */
export class UnreadableRecord extends Error {
  override readonly name = "UnreadableRecord";
  readonly reason: "newer" | "damaged";

  constructor(reason: "newer" | "damaged", detail = "") {
    super(
      reason === "newer"
        ? "It was saved by a newer release of Familiar. Update the app to open it."
        : `The saved data is damaged (${detail}).`,
    );
    this.reason = reason;
  }
}

function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new UnreadableRecord("damaged", `at ${v.getDotPath(result.issues[0]) ?? "the start"}`);
}

/** Checks all but the state, which needs its kind. */
export function checkEnvelope(stored: unknown): StoredRecord {
  if (checked(v.object({ format: Whole }), stored).format > FORMAT) throw new UnreadableRecord("newer");
  return checked(RecordSchema, stored);
}

export function checkState<State>(kind: Kind<State>, record: StoredRecord): StoredRecord<State> {
  return { ...record, state: checked(kind.schema, record.state) };
}
