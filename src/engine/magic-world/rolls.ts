import type { Outcome, Tone } from "../action/action.ts";
import { type Roller, rollTotal } from "../dice/roll.ts";
import { capitalised } from "../words.ts";
import type { Rulings } from "./character.ts";
import { DEFAULT_RULINGS } from "./rulings.ts";

export const RESULTS = ["critical", "success", "failure", "fumble"] as const;
export type Result = (typeof RESULTS)[number];

const TONE_OF: Record<Result, Tone> = { critical: "great", success: "good", failure: "bad", fumble: "awful" };

/** From this chance up, a roll has two criticals and one fumble in place of one and two. */
export const SKILLED = 55;
export const ALWAYS_FAILS_FROM = 96;

export type PercentileRulings = Pick<Rulings, "highRollsFail">;

/** Judges a D100 roll, 1 to 100, against a chance after its modifiers. A roll of 0 is read as 00. */
export function judgePercentile(chance: number, roll: number, rulings: PercentileRulings = DEFAULT_RULINGS): Result {
  if (!Number.isInteger(roll) || roll < 0 || roll > 100) throw new RangeError(`A D100 cannot roll ${roll}.`);
  const rolled = roll || 100;
  const skilled = chance >= SKILLED;
  if (rolled >= (skilled ? 100 : 99)) return "fumble";
  if (!(rolled <= chance) || (rulings.highRollsFail && rolled >= ALWAYS_FAILS_FROM)) return "failure";
  return rolled <= (skilled ? 2 : 1) ? "critical" : "success";
}

export const succeeded = (result: Result): boolean => result === "critical" || result === "success";

export interface Check {
  roll: number;
  result: Result;
  passed: boolean;
  /** The roll told as an outcome, for the caller to add to. */
  outcome: Outcome & { notes: string[] };
  /** The roll told in one phrase, for when it is a step in something larger. */
  note: string;
}

export const percentileText = (roll: number): string => `${roll}`.padStart(2, "0").slice(-2);

export function rollCheck(roller: Roller, name: string, chance: number, rulings?: PercentileRulings): Check {
  const label = `${name} ${chance}%`;
  const roll = rollTotal(roller, 1, 100, label);
  const result = judgePercentile(chance, roll, rulings);
  return {
    roll,
    result,
    passed: succeeded(result),
    outcome: {
      label,
      verdict: capitalised(result),
      tone: TONE_OF[result],
      notes: [],
      roll: { total: roll, sides: 100 },
    },
    note: `${label}: rolled ${percentileText(roll)}, ${result}`,
  };
}
