import { capitalised } from "../../core/words.ts";
import type { Stat, Trait } from "../sheet/vocabulary.ts";

export const STAT_NAMES = {
  attack: "Attack",
  parry: "Parry",
  damage: "Damage",
  protection: "Armour",
  skills: "Every skill",
  hitPoints: "Hit points",
  move: "Move",
  resist: "Against heat and cold",
  countermagic: "Countermagic",
  antidote: "Against poison",
} satisfies Partial<Record<Stat, string>>;

const NAMES = new Map(Object.entries({ ...STAT_NAMES, characteristic: "STR, CON, SIZ or DEX" }));

export const statName = (stat: string): string => NAMES.get(stat) ?? capitalised(stat.replace("skill:", ""));

export const TRAIT_NAMES: Record<Trait, string> = {
  darkSight: "Sees in the dark",
  dayBlind: "Skills halved by daylight",
  sunHurt: "Hurt by sunlight",
  halfFire: "Takes half from fire",
  fireImmune: "Immune to fire",
  magicImmune: "Immune to magic",
  unenchantedImmune: "Immune to unenchanted weapons",
  brittle: "Destroyed by any damage",
  ghost: "Has no body",
};
