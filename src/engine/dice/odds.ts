import { DiceError, type DiceGroup, type Expression, operate, parseDice } from "./notation.ts";

/** Each total and its probability. */
export type Odds = Map<number, number>;

/** Counted in array steps, before the work is done, so that a refusal is immediate. */
const WORK_LIMIT = 20_000_000;
const MAP_STEP = 25;
const NEW_TOTAL = 150;

type Spend = (steps: number) => void;

/** The exact odds, lowest total first. Throws a `DiceError` for bad text, or `too-slow` where they would take long. */
export function diceOdds(text: string): Odds {
  let work = 0;
  const spend: Spend = (steps) => {
    work += steps;
    if (work > WORK_LIMIT) throw new DiceError("too-slow", "Exact odds would take too long, but it still rolls.");
  };
  const odds = oddsOf(parseDice(text), spend);
  return new Map([...odds].sort(([a], [b]) => a - b));
}

function oddsOf(expression: Expression, spend: Spend): Odds {
  if (typeof expression === "number") return new Map([[expression, 1]]);
  if ("sides" in expression) return groupOdds(expression, spend);

  const left = oddsOf(expression.left, spend);
  const right = oddsOf(expression.right, spend);
  spend(left.size * right.size * MAP_STEP);
  const odds: Odds = new Map();
  for (const [a, chanceOfA] of left) {
    const known = odds.size;
    for (const [b, chanceOfB] of right) {
      const total = operate(expression.operator, a, b);
      odds.set(total, (odds.get(total) ?? 0) + chanceOfA * chanceOfB);
    }
    spend((odds.size - known) * NEW_TOTAL);
  }
  return odds;
}

function groupOdds({ count, sides, keep }: DiceGroup, spend: Spend): Odds {
  const kept = keep?.count ?? count;
  spend(kept * sides * NEW_TOTAL);
  const chances = kept < count ? highestChances(count, sides, kept, spend) : sumChances(count, sides, spend);
  // Keeping the lowest is keeping the highest with every die turned over.
  if (keep && !keep.highest) chances.reverse();
  return new Map(Array.from(chances, (chance, above) => [kept + above, chance]));
}

/** Chances of each sum, from the lowest up. */
function sumChances(count: number, sides: number, spend: Spend): Float64Array {
  spend((count * count * sides) / 4);
  let chances = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const next = new Float64Array(chances.length + sides - 1);
    // A running sum loses the tiny chances on its way down, so only the rising half is summed, then mirrored.
    let window = 0;
    for (let i = 0; i < next.length / 2; i++) {
      window += (chances[i] ?? 0) - (i < sides ? 0 : (chances[i - sides] as number));
      next[i] = next[next.length - 1 - i] = window / sides;
    }
    chances = next;
  }
  return chances;
}

/**
 * Chances of each sum of the highest `kept` dice, from the lowest up. Faces are dealt from the top down: of the dice
 * not yet placed, the number that show the next face is binomial.
 */
function highestChances(count: number, sides: number, kept: number, spend: Spend): Float64Array {
  const length = kept * (sides - 1) + 1;
  spend((sides * kept * kept * length) / 2 + sides * kept * count);
  const finished = new Float64Array(length);
  const blank = () => Array.from({ length: kept }, () => new Float64Array(length));
  const addShifted = (into: Float64Array, from: Float64Array, shift: number, weight: number) => {
    for (let i = shift; i < length; i++) into[i] = (into[i] as number) + (from[i - shift] as number) * weight;
  };

  let byPlaced = blank();
  byPlaced[0]?.fill(1, 0, 1);
  for (let face = sides; face > 1; face--) {
    const next = blank();
    byPlaced.forEach((sums, placed) => {
      const free = count - placed;
      let chance = (1 - 1 / face) ** free;
      let enough = 0;
      for (let showing = 0; showing <= free; showing++) {
        const unfinished = next[placed + showing];
        if (unfinished) addShifted(unfinished, sums, showing * (face - 1), chance);
        else enough += chance;
        chance *= (free - showing) / (showing + 1) / (face - 1);
      }
      addShifted(finished, sums, (kept - placed) * (face - 1), enough);
    });
    byPlaced = next;
  }
  for (const sums of byPlaced) addShifted(finished, sums, 0, 1);
  return finished;
}

export function meanOf(odds: Odds): number {
  let mean = 0;
  for (const [total, chance] of odds) mean += total * chance;
  return mean;
}

/** The chance that the total passes a test. */
export function chanceThat(odds: Odds, passes: (total: number) => boolean): number {
  let sum = 0;
  for (const [total, chance] of odds) if (passes(total)) sum += chance;
  return sum;
}
