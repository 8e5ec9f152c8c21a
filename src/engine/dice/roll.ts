import type { Fact } from "../core/facts.ts";
import { type DiceGroup, type Expression, operate, parseDice } from "./notation.ts";
import { type Random, randomFace, randomId, secureRandom } from "./random.ts";

export interface Die {
  sides: number;
  value: number;
  kept: boolean;
}

export interface Roll {
  total: number;
  /** Each die. Where only a total was read off the table, its dice are missing. */
  dice: Die[];
}

/** Everything unpredictable that a rule may need. Rules never know whether the dice are real. */
export interface Roller {
  /** `purpose` tells a player with real dice what the roll is for. */
  roll(group: DiceGroup, purpose: string): Roll;
  newId(): string;
  /** A roller that never asks for real dice, for what would take too many: a pack of creatures, say. */
  unasked(): Roller;
  /** Takes a fact from however deep in a rule, for the outcome of the action that is running. */
  report?(fact: Fact): void;
}

/** The same dice, with whatever is reported through them said to be about `who`. */
export const rollerFor = (roller: Roller, who: string): Roller => ({
  ...roller,
  report: (fact) => roller.report?.({ who, ...fact }),
});

/** For the few dice of a usual roll, a scan is far quicker than a sort. */
function dropWorst(dice: Die[], better: 1 | -1): void {
  let worst: Die | undefined;
  for (const die of dice) if (die.kept && (!worst || die.value * better < worst.value * better)) worst = die;
  if (worst) worst.kept = false;
}

export function randomRoller(random: Random): Roller {
  return {
    newId: () => randomId(random),
    unasked: () => randomRoller(random),
    roll({ count, sides, keep }) {
      const dice: Die[] = [];
      for (let i = 0; i < count; i++) dice.push({ sides, value: randomFace(random, sides), kept: true });
      if (keep) for (let left = count; left > keep.count; left--) dropWorst(dice, keep.highest ? 1 : -1);
      let total = 0;
      for (const die of dice) if (die.kept) total += die.value;
      return { total, dice };
    },
  };
}

export const secureRoller: Roller = randomRoller(secureRandom);

/** Parses and rolls. Throws a `DiceError` that names the fault in bad text. */
export function rollDice(text: string, roller: Roller = secureRoller, purpose: string = text): Roll {
  const dice: Die[] = [];
  const evaluate = (expression: Expression): number => {
    if (typeof expression === "number") return expression;
    if ("operator" in expression) {
      return operate(expression.operator, evaluate(expression.left), evaluate(expression.right));
    }
    const thrown = roller.roll(expression, purpose);
    for (const die of thrown.dice) dice.push(die);
    return thrown.total;
  };
  return { total: evaluate(parseDice(text)), dice };
}

/** The total of `count` dice with `sides` sides. */
export function rollTotal(roller: Roller, count: number, sides: number, purpose: string): number {
  return count > 0 ? roller.roll({ count, sides }, purpose).total : 0;
}
