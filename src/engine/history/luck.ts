import { DiceError } from "../dice/expression.ts";
import { diceOdds, type Odds } from "../dice/odds.ts";

/** Chances below this are dropped from the ends, which keeps a campaign's worth of rolls quick. */
const NEGLIGIBLE = 1e-15;

/** The exact odds of each number of successes, from rolls that each had a chance of their own. */
export function successesOdds(chances: readonly number[]): Odds {
  const odds = new Float64Array(chances.length + 1);
  odds[0] = 1;
  let [fewest, most] = [0, 0];
  for (const given of chances) {
    const chance = Math.min(1, Math.max(0, given));
    let below = 0;
    most++;
    for (let count = fewest; count <= most; count++) {
      const before = odds[count] as number;
      odds[count] = before * (1 - chance) + below * chance;
      below = before;
    }
    while ((odds[fewest] as number) < NEGLIGIBLE) fewest++;
    while ((odds[most] as number) < NEGLIGIBLE) odds[most--] = 0;
  }
  return new Map(Array.from(odds.subarray(fewest, most + 1), (chance, above) => [fewest + above, chance]));
}

/** Undefined for dice whose odds would take too long. */
export function oddsIfQuick(dice: string): Odds | undefined {
  try {
    return diceOdds(dice);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
  }
}

export interface Bar {
  from: number;
  to: number;
  /** The chance of a result in this span, and the share of results that fell in it. */
  chance: number;
  share: number;
}

const MOST_BARS = 21;
/** As a part of the likeliest result's chance. */
const TOO_RARE_TO_DRAW = 0.004;

/** Equal spans that cover every result, and all that was likely. */
export function barsOf(odds: Odds, results: readonly number[]): Bar[] {
  const likeliest = [...odds.values()].reduce((a, b) => Math.max(a, b));
  const likely = [...odds].filter(([, chance]) => chance >= likeliest * TOO_RARE_TO_DRAW).map(([total]) => total);
  const totals = [...likely, ...results].sort((a, b) => a - b);
  const [lowest = 0, highest = 0] = [totals[0], totals.at(-1)];
  const width = Math.ceil((highest - lowest + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((highest - lowest) / width) + 1 }, (_, i) => {
    const from = lowest + i * width;
    return { from, to: Math.min(highest, from + width - 1), chance: 0, share: 0 };
  });
  const add = (field: "chance" | "share", total: number, amount: number) => {
    const bar = total <= highest && bars[Math.floor((total - lowest) / width)];
    if (bar) bar[field] += amount;
  };
  for (const [total, chance] of odds) add("chance", total, chance);
  for (const total of results) add("share", total, 1 / results.length);
  return bars;
}
