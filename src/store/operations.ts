import * as v from "valibot";
import type { GameEvent, Kind } from "../engine/action/action.ts";
import { applyChanges, type Change, changesBetween } from "../engine/action/changes.ts";
import type { LogEntry, Step, StoredRecord } from "./record.ts";

const UNDOABLE_CHANGES = 100;
/** Rolls that changed nothing are steps too, but they never push a change off the stack. */
const UNDOABLE_ROLLS = 20;
export const LOG_PAGE_SIZE = 25;
const WRITERS_REMEMBERED = 20;

/** `step` is logged and undoable; `log` is only logged; `quiet` is neither. */
export type Keeping = "step" | "log" | "quiet";

export type Request =
  | ({ type: "event"; keep: Keeping; linked?: string[] } & GameEvent)
  | { type: "undo" | "redo"; step: string }
  | { type: "append"; entries: LogEntry[] }
  | { type: "archive"; page: number }
  | { type: "create" | "delete" | "restore" };

/**
 * Plain data that can be applied to the record on screen, and again to whatever is stored by then.
 * `by` is its writer, one window's session, which numbers its operations by `turn`.
 */
export type Operation = Request & { id: string; at: number; by: string; turn: number };

function trimmed(steps: Step[]): Step[] {
  let [changes, rolls] = [0, 0];
  const kept = (step: Step) =>
    step.changes.length || step.linked ? ++changes <= UNDOABLE_CHANGES : ++rolls <= UNDOABLE_ROLLS;
  return steps.toReversed().filter(kept).reverse();
}

/** A state shares what did not change with the one before it, which was sound, so only the rest is checked. */
function isSound<State>({ schema }: Kind<State>, next: State, sound: State): boolean {
  const [now, before] = [Object(next), Object(sound)];
  return Object.entries(schema.entries).every(([key, field]) => now[key] === before[key] || v.is(field, now[key]));
}

/** The new state and the way back, or undefined if the result would not be readable once stored. */
function changed<State>(kind: Kind<State>, state: State, changes: Change[]) {
  const next = applyChanges(state, changes);
  if (!isSound(kind, next, state)) return undefined;
  return { state: next, back: changesBetween(next, state, kind.counters) };
}

function carryOut<State>(
  kind: Kind<State>,
  record: StoredRecord<State>,
  operation: Operation,
): Partial<StoredRecord<State>> | undefined {
  const { id, at } = operation;
  const logged = (entry: Omit<LogEntry, "id" | "at">) => [...record.log, { ...entry, id, at }];

  switch (operation.type) {
    case "event": {
      const { outcome, keep, linked } = operation;
      const result = changed(kind, record.state, operation.changes);
      if (!result) return undefined;
      const update = { state: result.state, changedAt: at };
      if (keep !== "step") return keep === "log" ? { ...update, log: logged(outcome) } : update;
      const step: Step = { id, label: outcome.label, changes: result.back, ...(linked && { linked }) };
      return { ...update, log: logged(outcome), undo: trimmed([...record.undo, step]), redo: [] };
    }
    case "undo":
    case "redo": {
      const from = operation.type;
      const to = from === "undo" ? "redo" : "undo";
      const step = record[from].find((each) => each.id === operation.step);
      if (!step) return undefined;
      const rest = { [from]: record[from].filter((each) => each !== step) };
      const result = changed(kind, record.state, step.changes);
      // A step that no longer fits is dropped, or it would block every step beneath it.
      if (!result) return rest;
      return {
        ...rest,
        [to]: [...record[to], { ...step, changes: result.back }],
        state: result.state,
        changedAt: at,
        log: logged({ label: step.label, verdict: from === "undo" ? "Undone" : "Redone" }),
      };
    }
    case "append":
      return { log: [...record.log, ...operation.entries] };
    case "archive":
      if (record.logPages !== operation.page) return undefined;
      return { log: record.log.slice(LOG_PAGE_SIZE), logPages: record.logPages + 1 };
    case "delete":
      return { deletedAt: at };
    case "restore":
      return { deletedAt: undefined };
    case "create":
      return undefined;
  }
}

/** Applies operations in order, leaving out any that the record shows it has already had. */
export function applyOperations<State>(
  kind: Kind<State>,
  record: StoredRecord<State>,
  operations: readonly Operation[],
): StoredRecord<State> {
  let current = record;
  for (const operation of operations) {
    const { by, turn } = operation;
    if (current.receipts.some((receipt) => receipt.by === by && receipt.turn >= turn)) continue;
    const others = current.receipts.filter((receipt) => receipt.by !== by).slice(1 - WRITERS_REMEMBERED);
    current = { ...current, ...carryOut(kind, current, operation), receipts: [...others, { by, turn }] };
  }
  return current;
}
