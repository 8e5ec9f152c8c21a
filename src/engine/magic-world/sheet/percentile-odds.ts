import { judgePercentile, type PercentileRulings, RESULTS, type Result } from "./rolls.ts";

/** The probability of each result. */
export function percentileOdds(chance: number, rulings?: PercentileRulings): Record<Result, number> {
  const odds = { critical: 0, success: 0, failure: 0, fumble: 0 };
  for (let roll = 1; roll <= 100; roll++) odds[judgePercentile(chance, roll, rulings)]++;
  for (const result of RESULTS) odds[result] /= 100;
  return odds;
}
