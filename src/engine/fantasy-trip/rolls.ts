import { type Action, type Outcome, shownRoll, type Tone } from "../action/action.ts";
import { fill } from "../action/fields.ts";
import { diceOdds } from "../dice/odds.ts";
import type { Roller } from "../dice/roll.ts";
import type { Figure } from "../figure.ts";
import { plural } from "../words.ts";
import type { Character } from "./character.ts";
import { adjustedDX, attribute, currentST } from "./derived.ts";
import type { Attribute } from "./vocabulary.ts";

export const USUAL_DICE = 3;
export const MOST_DICE = 20;

/** Best first. `fumble` drops a weapon, and `disaster` breaks it. */
export const RESULTS = ["triple", "double", "success", "failure", "fumble", "disaster"] as const;
export type Result = (typeof RESULTS)[number];

export const MULTIPLIERS: Partial<Record<Result, number>> = { triple: 3, double: 2, success: 1 };

export const TONE_OF: Record<Result, Tone> = {
  triple: "great",
  double: "great",
  success: "good",
  failure: "bad",
  fumble: "awful",
  disaster: "awful",
};

/** So many dice against a number. */
export interface Test {
  dice: number;
  target: number;
  /** The target defends or dodges, which leaves no sure hit but the doubles and triples. */
  defended?: boolean;
}

export function succeeds({ dice, target, defended }: Test, total: number): boolean {
  if (dice >= USUAL_DICE && total <= (defended ? dice + 1 : 3 * dice - 4)) return true;
  return total <= target && (dice < USUAL_DICE || total < 4 * dice + 4);
}

/** The result of an attack or a casting. The table's pattern for three and four dice carries on to five. */
export function resultOf(test: Test, total: number): Result {
  const { dice } = test;
  if (succeeds(test, total)) return total === dice ? "triple" : total === dice + 1 ? "double" : "success";
  return total > 5 * dice + 2 ? "disaster" : total > 4 * dice + 4 ? "fumble" : "failure";
}

export function resultOdds(test: Test): Record<Result, number> {
  const odds = fill(RESULTS, () => 0);
  for (const [total, chance] of diceOdds(`${test.dice}d`)) odds[resultOf(test, total)] += chance;
  return odds;
}

export function successChance(test: Test): number {
  const { triple, double, success } = resultOdds(test);
  return triple + double + success;
}

export const testText = ({ dice, target }: Test): string => `${plural(dice, "die", "dice")} against ${target}`;

/** Rolls a test, and begins its outcome. */
export function rollTest(roller: Roller, name: string, test: Test): { result: Result; outcome: Outcome } {
  const label = `${name}, ${testText(test)}`;
  const roll = roller.roll({ count: test.dice, sides: 6 }, label);
  const result = resultOf(test, roll.total);
  return { result, outcome: { label, tone: TONE_OF[result], roll: shownRoll(roll) } };
}

/** A roll that can only succeed or fail. */
export function rollCheck(roller: Roller, name: string, test: Test): Outcome {
  const { result, outcome } = rollTest(roller, name, test);
  const total = outcome.roll?.total ?? 0;
  const made = result in MULTIPLIERS;
  const margin = Math.abs(total - test.target);
  const automatic = made !== total <= test.target;
  const how = automatic ? `always ${made ? "succeeds" : "fails"}` : margin ? `by ${margin}` : "exactly";
  return {
    ...outcome,
    verdict: made ? "Success" : "Failure",
    tone: made ? "good" : "bad",
    notes: [`${total}: ${how}`],
  };
}

/** The number that a roll against an attribute must not pass. */
export const rollsAgainst = (character: Character, name: Attribute): Figure =>
  name === "DX" ? adjustedDX(character) : name === "ST" ? currentST(character) : attribute(character, name);

export const rollAttribute =
  (name: Attribute, dice: number = USUAL_DICE): Action<Character> =>
  (character, roller) =>
    rollCheck(roller, name, { dice, target: rollsAgainst(character, name).value });
