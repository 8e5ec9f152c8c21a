import type { Outcome } from "../core/action.ts";
import { type Fact, factsOf } from "../core/facts.ts";

/** A step in a log. It has no list of facts, not even an empty one, if it is older than they are. */
export interface Logged extends Outcome {
  id: string;
  at: number;
}

export type Reversal = { step: string; undone: boolean };

export const reversalsIn = (entries: readonly Logged[]): Reversal[] =>
  entries.flatMap(({ facts }) => factsOf("reversal", facts));

/** The ids of the steps that stand undone after these reversals, given oldest first. */
export function undoneBy(reversals: readonly Reversal[]): Set<string> {
  const steps = new Set<string>();
  for (const { step, undone } of reversals) steps[undone ? "add" : "delete"](step);
  return steps;
}

const having =
  (...types: Fact["type"][]) =>
  ({ facts = [] }: Logged) =>
    facts.some(({ type }) => types.includes(type));

/** The sorts of entry that a log can be narrowed to. */
export const FILTERS = {
  rolls: (entry: Logged) => !!entry.roll || having("check", "total")(entry),
  extremes: ({ facts }: Logged) => factsOf("check", facts).some(({ grade }) => !["success", "failure"].includes(grade)),
  damage: having("dealt", "harm", "healing", "vitality"),
  spells: having("spell"),
  goods: having("goods"),
  gains: having("gain"),
};

export type Filter = keyof typeof FILTERS;
