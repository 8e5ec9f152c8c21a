import { Refusal } from "../engine/core/action.ts";
import { applyExactly, changesBetween, collide } from "../engine/core/changes.ts";
import type { Fact } from "../engine/core/facts.ts";
import { answerTo, goodsIn, outboxOf, recallOf, withAnswer, withOutbox, withRecalls } from "./post.ts";
import type { Checked, Step, StoredRecord } from "./record.ts";
import { isSound, nameOf, type Stamp } from "./steps.ts";

export type Direction = "undo" | "redo";

const OPPOSITE = { undo: "redo", redo: "undo" } as const;

/** The other records that undoing or redoing a step reaches. */
export const reachOf = (step: Step): string[] => step.undoneWith ?? step.linked ?? [];

/** The step that Undo or Redo would reverse. One undoes only one's own. */
export const nextStep = (record: StoredRecord, direction: Direction): Step | undefined =>
  record[direction].filter(({ fixed }) => !fixed).at(-1);

const find = ({ record }: Checked, stack: Direction, id: string) => record[stack].find((step) => step.id === id);

const refusal = (direction: Direction, reason: string) => new Refusal(`That cannot be ${direction}ne: ${reason}.`);

/**
 * The state with one step reversed. From beneath later steps, that must give back exactly what it took, and leave
 * each of them able to do the same. Otherwise it throws a `Refusal`.
 */
function reversedState(checked: Checked, direction: Direction, step: Step): unknown {
  const { kind, record } = checked;
  const later = record[direction].slice(record[direction].indexOf(step) + 1).reverse();
  const inTheWay = (other?: Step) => {
    const what = other && direction === "undo" ? ` (${other.label})` : "";
    return refusal(direction, `${nameOf(checked)} has changed since${what}`);
  };

  const colliding = later.find(({ changes }) => changes.some((a) => step.changes.some((b) => collide(a, b))));
  if (colliding) throw inTheWay(colliding);
  const state = applyExactly(record.state, step.changes);
  if (state === undefined || !isSound(kind, state, record.state)) throw inTheWay();
  let rewound: unknown = state;
  for (const other of later) {
    rewound = applyExactly(rewound, other.changes);
    if (rewound === undefined) throw inTheWay(other);
  }
  return state;
}

/** Reversing an import also puts back the goods that were on their way, so long as none has moved since. */
function withOutboxSwapped(checked: Checked, direction: Direction, { outbox }: Step): [StoredRecord, Step["outbox"]] {
  const { record } = checked;
  if (!outbox) return [record, undefined];
  const slips = goodsIn(outboxOf(record));
  const [found, expects = ""] = [slips, outbox.slips].map((list) => list.map(({ id }) => id).join());
  if (found !== outbox.expects) throw refusal(direction, `${nameOf(checked)} has traded with another phone since`);
  const others = outboxOf(record).filter(({ goods }) => !goods);
  return [withOutbox(record, [...others, ...outbox.slips]), { expects, slips }];
}

function withReversal(checked: Checked, direction: Direction, step: Step, together: string[], stamp: Stamp) {
  const { kind } = checked;
  const state = reversedState(checked, direction, step);
  const [record, outbox] = withOutboxSwapped(checked, direction, step);
  const { undoneWith: _, ...kept } = step;
  const undoneWith = together.filter((id) => id !== record.id);
  const opposite: Step = {
    ...kept,
    ...(outbox && { outbox }),
    changes: changesBetween(state, record.state, kind.counters),
    ...(direction === "undo" && (step.linked || undoneWith.length > 0) && { undoneWith }),
  };
  const undone = direction === "undo";
  const facts: Fact[] = [{ type: "reversal", step: step.id, undone }];
  return {
    ...record,
    state,
    changedAt: stamp.at,
    [direction]: record[direction].filter((each) => each !== step),
    [OPPOSITE[direction]]: [...record[OPPOSITE[direction]], opposite],
    log: [...record.log, { label: step.label, verdict: undone ? "Undone" : "Redone", facts, ...stamp }],
  };
}

interface Part {
  checked: Checked;
  step: Step;
}

function partsOf([first, ...others]: Checked[], direction: Direction, step: Step): Part[] {
  const parts = [{ checked: first as Checked, step }];
  for (const checked of others) {
    const part = find(checked, direction, step.id);
    const doneAlready =
      find(checked, OPPOSITE[direction], step.id) ||
      (direction === "undo" && checked.record.withdrawn.includes(step.id));
    if (part) parts.push({ checked, step: part });
    else if (!doneAlready) throw refusal(direction, `${nameOf(checked)} has changed too much since`);
  }
  return parts;
}

const sentGoods = (parts: Part[]) => parts.flatMap(({ step }) => goodsIn(step.sent));

/** What has been to another phone and back cannot be redone, since it would need new slips. */
function reverseAll(parts: Part[], direction: Direction, stamp: Stamp, forGood = false): StoredRecord[] {
  const together = parts.map(({ checked }) => checked.record.id);
  const isFinal = forGood || parts.some(({ step }) => step.sent);
  return parts.map(({ checked, step }) => {
    const record = withRecalls(withReversal(checked, direction, step, together, stamp), step.sent);
    return isFinal ? { ...record, redo: [] } : record;
  });
}

/** Goods are in one place, so they are only asked for. The answer brings them back, as a step of its own. */
function askedBack({ checked: { record }, step }: Part, stamp: Stamp): StoredRecord {
  const notes = step.linked ? ["What was handed out on this phone stays"] : undefined;
  const undo = record.undo.map((each) => (each === step ? { ...each, sent: undefined, fixed: true } : each));
  const log = [...record.log, { label: step.label, verdict: "Asked back", notes, facts: [], ...stamp }];
  return withRecalls({ ...record, undo, log }, step.sent);
}

/**
 * Undoes or redoes a step in the first record, and in each of the others that holds a part of it. Gives the records
 * that changed, or throws a `Refusal` that names the one in the way.
 */
export function reverse(targets: Checked[], direction: Direction, id: string, stamp: Stamp): StoredRecord[] {
  const step = targets[0] && find(targets[0], direction, id);
  // Another window has got there first.
  if (!step || step.fixed) return [];

  const parts = partsOf(targets, direction, step);
  if (parts.some((part) => part.step.fixed)) throw refusal(direction, "part of it has gone to another phone");
  if (sentGoods(parts).some(({ to }) => !to)) throw refusal(direction, "its code may have been scanned");
  return sentGoods(parts).length > 0
    ? parts.map((part) => askedBack(part, stamp))
    : reverseAll(parts, direction, stamp);
}

/** Takes back the step that took a slip, or sees to it that the slip never is taken. Throws a `Refusal` if it cannot. */
export function recall(targets: Checked[], slip: string, stamp: Stamp): StoredRecord[] {
  const first = targets[0] as Checked;
  const { record } = first;
  if (answerTo(record, recallOf(slip))) return [];
  const answer = answerTo(record, slip);
  const step = record.undo.find(({ took }) => took === slip);

  let changed = [record];
  if (record.redo.some(({ took }) => took === slip)) changed = [{ ...record, redo: [] }];
  else if (answer && answer.refused === undefined) {
    const parts = step && partsOf(targets, "undo", step);
    if (!parts || sentGoods(parts).length > 0) throw refusal("undo", `${nameOf(first)} has changed too much since`);
    changed = reverseAll(parts, "undo", stamp, true);
  }
  const [own = record, ...others] = changed;
  return [withAnswer(withAnswer(own, slip, answer?.refused ?? "It was taken back."), recallOf(slip)), ...others];
}
