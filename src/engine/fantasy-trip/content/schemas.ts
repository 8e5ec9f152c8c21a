import * as v from "valibot";
import { Amount, Count, Flag, Text, Whole } from "../../core/fields.ts";
import { ABILITY_KINDS, WEAPON_KINDS } from "./vocabulary.ts";
import { WorkingSchema } from "./working.ts";

// The shapes of what the lists offer and a character keeps.

export const MOST = 999;

export const Score = v.pipe(Count, v.maxValue(MOST));
const Level = v.pipe(Score, v.minValue(1));
const named = { id: Text, name: Text };

/** A talent, spell or language, whether or not anyone knows it. */
export const LessonSchema = v.object({
  kind: v.picklist(ABILITY_KINDS),
  name: Text,
  iq: Level,
  /** Before any surcharge for the learner's class. */
  slots: Level,
  /** A spell's ST to cast, and to keep up each turn. */
  cost: v.optional(Count),
  upkeep: v.optional(Count),
  /** More ST than `cost` may be put in. */
  variable: v.optional(Flag),
  /** Marks a missile spell: what is added to the die that each ST buys. */
  missile: v.optional(Whole),
  /** The most ST that a missile spell takes, where that is not the usual. */
  mostST: v.optional(Level),
  /** Whether a kept spell is never on its caster. Unless given, its name decides. */
  elsewhere: v.optional(Flag),
  /** What a spell does. Unless given, it does what the listed spell of its name does. */
  working: v.optional(WorkingSchema),
  note: v.optional(Text),
});

export const WeaponSchema = v.object({
  ...named,
  kind: v.picklist(WEAPON_KINDS),
  /** For a club, these are added to the damage of bare hands. */
  dice: Count,
  adds: Whole,
  /** 0 where there is none. */
  minimum: Count,
  weight: Amount,
  talent: Text,
  twoHanded: Flag,
  /** Marks a weapon that takes either grip: the damage that a second hand adds. */
  secondHand: v.optional(Count),
  /** It is the wizard's staff. */
  occult: v.optional(Flag),
  /** No spell can break it. */
  enchanted: v.optional(Flag),
  /** Absent where it is not counted. */
  ammunition: v.optional(Count),
  mishap: v.optional(v.picklist(["dropped", "broken", "lost"])),
});

export const ArmourSchema = v.object({
  ...named,
  shield: Flag,
  /** It is worn along with a suit, as a helmet is. */
  extra: v.optional(Flag),
  stops: Count,
  /** Further hits stopped by an enchantment. */
  magic: Count,
  DX: Whole,
  /** The most MA that it allows, or 0 for no limit. */
  move: Count,
  weight: Amount,
  ready: Flag,
});

export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Armour = v.InferOutput<typeof ArmourSchema>;
