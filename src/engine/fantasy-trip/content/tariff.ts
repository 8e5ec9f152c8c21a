import { ABILITY_KINDS, type AbilityKind, TIERS, type Tier } from "./vocabulary.ts";

/** Thrown for an argument that has no price. The message names it. */
export class PriceError extends RangeError {
  override readonly name = "PriceError";
}

export const TIER_RULES: Record<Tier, { rate: number; doublesFrom: number }> = {
  standard: { rate: 50, doublesFrom: 42 },
  base: { rate: 25, doublesFrom: 46 },
  cinematic: { rate: 10, doublesFrom: 50 },
};

export const HUMAN_DISCOUNT = 5;

/** The dearest total whose price can be counted exactly. */
export const HIGHEST_TOTAL = 100;

function checkWhole(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw new PriceError(`${name} must be a whole number from ${min} to ${max}, not ${shown(value)}.`);
}

function checkAmong(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (!allowed.includes(value)) throw new PriceError(`${name} must be ${allowed.join(" or ")}, not ${shown(value)}.`);
}

const shown = (value: unknown) => (typeof value === "string" ? `“${value}”` : String(value));

/** The XP for the point that brings ST + DX + IQ to `newTotal`, before racial changes. */
export function attributeCost(newTotal: number): number {
  checkWhole("The attribute total", newTotal, 1, HIGHEST_TOTAL);
  if (newTotal < 38) return [200, 300, 600][newTotal - 35] ?? 100;
  let [before, cost] = [0, 1000];
  for (let total = 38; total < newTotal; total++) [before, cost] = [cost, before + cost];
  return cost;
}

export interface Learning {
  kind: AbilityKind;
  /** The IQ level of the thing learned, not the learner's IQ. */
  iq: number;
  /** `standard` unless given. */
  tier?: Tier;
  /** With any surcharge for class. 1 unless given. */
  slots?: number;
  /** False unless given. */
  human?: boolean;
  /** The learner's ST + DX + IQ. Unless given, it is too low to double the price. */
  attributeTotal?: number;
}

export const isDoubled = (kind: AbilityKind, tier: Tier, attributeTotal: number): boolean =>
  kind !== "language" && attributeTotal >= TIER_RULES[tier].doublesFrom;

const MOST = 9999;

/** The XP for a talent, spell or language. */
export function learningCost(learning: Learning): number {
  const { kind, iq, tier = "standard", slots = 1, human = false, attributeTotal = 0 } = { ...learning };
  checkAmong("kind", kind, ABILITY_KINDS);
  checkAmong("tier", tier, TIERS);
  checkAmong("human", human, [true, false]);
  checkWhole("iq", iq, 1, MOST);
  checkWhole("slots", slots, 1, MOST);
  checkWhole("attributeTotal", attributeTotal, 0, MOST);
  const rate = TIER_RULES[tier].rate - (human ? HUMAN_DISCOUNT : 0);
  return rate * iq * slots * (isDoubled(kind, tier, attributeTotal) ? 2 : 1);
}
