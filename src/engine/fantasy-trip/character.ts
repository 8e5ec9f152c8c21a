import * as v from "valibot";
import { Amount, Count, eachOf, Flag, fill, keysOf, Text, Whole } from "../action/fields.ts";
import { FIGURE_NAMES, leastFor } from "./base-game.ts";
import { RACES } from "./races.ts";
import {
  ABILITY_KINDS,
  ATTRIBUTES,
  CALLINGS,
  SHIFTS,
  SITUATIONS,
  TIERS,
  UPBRINGINGS,
  WEAPON_KINDS,
} from "./vocabulary.ts";

export const MOST = 999;

const Score = v.pipe(Count, v.maxValue(MOST));
const Level = v.pipe(Score, v.minValue(1));
const named = { id: Text, name: Text };

/** A talent, spell or language, whether or not anyone knows it. */
const LessonSchema = v.object({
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
});

const AbilitySchema = v.object({ ...LessonSchema.entries, id: Text, free: v.optional(Flag) });

const WeaponSchema = v.object({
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
  mishap: v.optional(v.picklist(["dropped", "broken", "lost"])),
});

const ArmourSchema = v.object({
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

const EffectSchema = v.object({
  ...named,
  shifts: eachOf(SHIFTS, Whole),
  /** ST that this character pays each turn. */
  upkeep: Count,
  fromStaff: Flag,
  /** False for a spell kept up on someone else. */
  onSelf: Flag,
  /** 0 where it lasts until it is ended. */
  turns: Count,
});

/** One line of the XP ledger. It keeps the working as it stood on the day. */
const EntrySchema = v.object({ ...named, xp: Whole, parts: v.array(v.tuple([Text, Text])) });

export const CharacterSchema = v.object({
  name: Text,
  race: v.picklist(keysOf(RACES)),
  calling: v.picklist(CALLINGS),
  upbringing: v.picklist(UPBRINGINGS),
  attributes: eachOf(ATTRIBUTES, Score),
  move: Count,
  hide: Count,
  /** Bare-hand damage, in place of the table's. */
  hands: v.optional(v.object({ dice: Count, adds: Whole })),
  werewolf: Flag,
  inBeastForm: Flag,
  beastShifts: eachOf(ATTRIBUTES, Whole),
  /** A zombie's ST in life, or 0 for the living. */
  livingST: Count,
  abilities: v.array(AbilitySchema),
  weapons: v.array(WeaponSchema),
  armour: v.array(ArmourSchema),
  items: v.array(v.object({ ...named, quantity: Count, weight: Amount })),
  money: Count,
  notes: Text,

  ledger: v.array(EntrySchema),
  /** XP that was earned and spent before the ledger began. */
  earlierXp: v.optional(Count),
  wishes: v.object({ points: eachOf(ATTRIBUTES, Count), abilities: v.array(AbilitySchema) }),

  wounds: Count,
  fatigue: Count,
  charge: Count,
  /** `new` is a staff on which ManaStaff has yet to be cast. */
  staff: v.picklist(["whole", "lost", "new"]),
  /** Seconds of rest toward the next point. */
  rested: v.object({ wounds: Count, fatigue: Count }),
  /** Seconds of marching toward the next point of fatigue. */
  marched: v.optional(Count),
  turnsPassed: Count,
  hitsThisTurn: Count,
  freeActionUsed: Flag,
  /** The free action went on a strike, and was not lost to a swing. */
  struckFree: v.optional(Flag),
  reeling: Flag,
  fallen: Flag,
  situations: eachOf(SITUATIONS, Flag),
  modifier: Whole,
  /** The range for missiles. */
  megahexes: Count,
  effects: v.array(EffectSchema),

  rulings: v.object({
    tiers: eachOf(ABILITY_KINDS, v.picklist(TIERS)),
    classSurcharge: Flag,
    strikeCost: v.picklist([0, 1]),
    fatigueKills: Flag,
    // Only the base-game figures that differ from the usual are kept.
    ...fill(FIGURE_NAMES, (name) => v.optional(v.pipe(Score, v.minValue(leastFor(name))))),
  }),
});

export const COUNTERS = [
  "wounds",
  "fatigue",
  "charge",
  "hitsThisTurn",
  "turnsPassed",
  "money",
  "quantity",
  "earlierXp",
];

export type Character = v.InferOutput<typeof CharacterSchema>;
export type Lesson = v.InferOutput<typeof LessonSchema>;
export type Ability = v.InferOutput<typeof AbilitySchema>;
export type Weapon = v.InferOutput<typeof WeaponSchema>;
export type Armour = v.InferOutput<typeof ArmourSchema>;
export type Effect = v.InferOutput<typeof EffectSchema>;
export type Rulings = Character["rulings"];
