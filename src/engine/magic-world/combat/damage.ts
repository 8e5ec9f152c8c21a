import type { Term } from "../../core/figure.ts";
import { type Roller, rollTotal } from "../../dice/roll.ts";
import { wornArmour } from "../content/armour.ts";
import type { Being, Weapon } from "../sheet/character.ts";
import { bonuses, currentHitPoints, incapacity } from "../sheet/derived.ts";
import { breakInvisibility } from "../sheet/effects.ts";
import { wound } from "../sheet/pools.ts";
import { reportPlainCheck } from "../sheet/rolls.ts";

export interface DamageRule {
  name: string;
  /** Which worn armour counts. Skin counts whenever any does. */
  armour?: "all" | "soft";
  protection?: true;
  resist?: true;
  countermagic?: true;
  fire?: true;
  /** A blow that can be parried or dodged. */
  weapon?: true;
  /** It is no blow, so never a heavy one. */
  gradual?: true;
}

const BURN = { armour: "all", protection: true, resist: true } as const;

const RULES = {
  weapon: { name: "Weapon", armour: "all", protection: true, weapon: true },
  critical: { name: "Critical", weapon: true },
  blast: { name: "Blast", armour: "all", countermagic: true },
  lightning: { name: "Lightning", countermagic: true },
  wound: { name: "Wound", countermagic: true },
  fire: { name: "Fire", ...BURN, fire: true },
  frost: { name: "Frost", ...BURN },
  burning: { name: "Burning", gradual: true, resist: true, fire: true },
  fall: { name: "Fall", armour: "soft", protection: true },
  poison: { name: "Poison", gradual: true },
  direct: { name: "Unstoppable", gradual: true },
} satisfies Record<string, DamageRule>;

export type DamageKind = keyof typeof RULES;

/** What stops what. `burning` is hair or clothes alight, or a fire stood in after its first round. */
export const DAMAGE_RULES: Record<DamageKind, DamageRule> = RULES;

export interface Blow {
  amount: number;
  kind: DamageKind;
  /** From a spell, or from a weapon with magic on it. */
  magical?: boolean;
  /** A critical that is still fire, as from a dragon's breath: it passes all armour and protective magic. */
  piercing?: boolean;
  /** How much of a weapon's `amount` is fire. */
  fire?: number;
}

/** The kind of harm that a weapon does, whomever it hits. */
export function blowFrom(wielder: Being, weapon: Weapon, amount: number, critical?: boolean): Blow {
  if (weapon.special === "fire") return { amount, kind: "fire", piercing: critical };
  if (weapon.special === "poison" && weapon.range && weapon.kind === "natural") return { amount, kind: "poison" };
  const enchanted = [...wielder.effects, ...wielder.elementals].some(({ weaponId }) => weaponId === weapon.id);
  return { amount, kind: critical ? "critical" : "weapon", magical: enchanted || !!weapon.magic || !!weapon.staff };
}

export interface Harm {
  taken: number;
  /** The sum: "9 − 3 Cuirboilli − 2 Protection = 4". */
  working: string;
}

function immunity({ traits }: Being, { kind, magical }: Blow): string | undefined {
  const rule = DAMAGE_RULES[kind];
  if (traits.includes("ghost")) return "Nothing physical touches a ghost";
  if (traits.includes("fireImmune") && rule.fire) return "Immune to fire";
  if (traits.includes("magicImmune") && (rule.countermagic || (magical && !rule.weapon))) return "Immune to magic";
  if (traits.includes("unenchantedImmune") && rule.weapon && !magical) return "Immune to unenchanted weapons";
  return undefined;
}

/** How much of a blow gets through. Changes nothing. */
export function harmFrom(being: Being, blow: Blow): Harm {
  const immune = immunity(being, blow);
  if (blow.fire) {
    // The flames meet what stops only heat. Armour then counts once, against the whole blow.
    const amount = Math.min(blow.fire, blow.amount);
    const flames = harmFrom(being, { amount, kind: immune ? "fire" : "burning", piercing: blow.kind === "critical" });
    if (immune) return flames;
    const harm = harmFrom(being, { ...blow, amount: blow.amount - amount + flames.taken, fire: 0 });
    return flames.taken === amount ? harm : { ...harm, working: `Fire: ${flames.working}; ${harm.working}` };
  }
  if (immune) return { taken: 0, working: immune };

  const rule = DAMAGE_RULES[blow.kind];
  const halved = rule.fire && being.traits.includes("halfFire");
  let left = halved ? Math.ceil(blow.amount / 2) : blow.amount;
  let working = halved ? `${blow.amount} halved to ${left}` : `${left}`;

  const worn = wornArmour(being).filter((piece) => rule.armour === "all" || piece.soft);
  const stops: Term[] = [
    ...(rule.armour ? [...worn.map((piece): Term => [piece.name, piece.points]), ["skin", being.skin] as Term] : []),
    ...(rule.protection ? bonuses(being, "protection") : []),
    ...(rule.resist ? bonuses(being, "resist") : []),
  ].filter(([, points]) => points && !blow.piercing);
  for (const [name, points] of stops) {
    left -= points;
    working += ` ${points < 0 ? "+" : "−"} ${Math.abs(points)} ${name}`;
  }
  const taken = Math.max(0, left);
  return { taken, working: stops.length ? `${working} = ${taken}` : `${working}, and nothing stops it` };
}

/** D20 at or under the hit points left, against a heavy blow. */
export function rollToStand(being: Being, roller: Roller): string {
  const left = currentHitPoints(being);
  const roll = rollTotal(roller, 1, 20, `Heavy blow, ${left} or less to stand`);
  being.conditions.helpless = roll > left;
  reportPlainCheck(roller, "Heavy blow", roll, roll <= left, left / 20);
  return `Heavy blow: rolled ${roll} against ${left}, ${roll > left ? "helpless" : "standing"}`;
}

export interface Suffered extends Harm {
  /** What followed from the loss, such as death. */
  consequences: string[];
  /** The working, then the consequences. */
  notes: string[];
}

/** Takes a blow that has got past any parry, dodge or Countermagic. */
export function suffer(being: Being, blow: Blow, roller: Roller): Suffered {
  const harm = harmFrom(being, blow);
  const before = currentHitPoints(being);
  const shatters = harm.taken > 0 && being.traits.includes("brittle");
  const loss = shatters ? Math.max(harm.taken, before - being.rulings.deadAt) : harm.taken;
  const consequences = wound(being, loss);
  if (blow.kind === "poison") being.poisoned += loss;
  if (blow.kind === "frost") Object.assign(being.conditions, { alight: false, inFire: false });
  if (blow.kind === "fall") consequences.push(...breakInvisibility(being));
  const heavy = being.rulings.heavyBlow && !DAMAGE_RULES[blow.kind].gradual && loss > 0 && loss * 2 >= before;
  if (heavy && !incapacity(being)) consequences.push(rollToStand(being, roller));
  return { ...harm, consequences, notes: [harm.working, ...consequences] };
}
