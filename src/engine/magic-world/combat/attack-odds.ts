import { clamp } from "../../core/figure.ts";
import { weaponChance } from "../sheet/chances.ts";
import type { Being, Weapon } from "../sheet/character.ts";
import { percentileOdds } from "../sheet/percentile-odds.ts";
import { attackRulings, impalesOn } from "./attack.ts";

/** The probability of each result. A `success` here is a hit that is no impale. */
export function attackOdds(being: Being, weapon: Weapon) {
  const chance = weaponChance(being, weapon, "attack").value;
  const odds = percentileOdds(chance, attackRulings(being));
  const impale = clamp(impalesOn(being, weapon, chance) / 100 - odds.critical, 0, odds.success);
  return { ...odds, impale, success: odds.success - impale };
}
