import * as v from "valibot";
import { Count, Flag, fill, Text, Whole } from "../../core/fields.ts";
import { EMBLEMS } from "../../core/look.ts";
import { SHIFTS, WEAPON_KINDS } from "./vocabulary.ts";

// What a spell does is data. The rules read these figures, and never a spell's name.

/** Figures that stay on the subject for as long as the effect does. */
export const TRAIT_NUMBERS = [
  "pace",
  "flies",
  "veil",
  "evasion",
  "meleePenalty",
  "rangedPenalty",
  "tightens",
  "helplessAt",
  "shockDice",
  "keepsOff",
] as const;
export const TRAIT_FLAGS = ["helpless", "wakes", "escapable", "obeys", "sees", "dark", "reverses", "warded"] as const;

/** Figures that count as the spell lands. */
export const LANDING_NUMBERS = [
  "turns",
  "turnDice",
  "dice",
  "hits",
  "megahexes",
  "immuneST",
  "largeST",
  "largeTurns",
  "largeCost",
] as const;
export const LANDING_FLAGS = ["perST", "addsTime", "saves", "falls", "drops", "breaks"] as const;

const each = <const Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) =>
  fill(keys, () => v.optional(schema));

export const MOST_FIGURE = 999;
const Small = v.pipe(Count, v.maxValue(MOST_FIGURE));

export const TraitsSchema = v.object({
  ...each(TRAIT_NUMBERS, Small),
  ...each(TRAIT_FLAGS, Flag),
  /** Effects of one family replace each other. */
  family: v.optional(Text),
});

/** One way in which a spell can bear on somebody. */
export const ImpactSchema = v.object({
  /** Tells it from the spell's others. */
  name: v.optional(Text),
  ...each(SHIFTS, Whole),
  ...each(LANDING_NUMBERS, Small),
  ...each(LANDING_FLAGS, Flag),
  ...TraitsSchema.entries,
});

export const CreatureSchema = v.object({
  name: Text,
  ...fill(["ST", "DX", "IQ", "move", "hide", "dice"], () => Small),
  adds: Whole,
  flies: v.optional(Small),
  emblem: v.optional(v.picklist(EMBLEMS)),
  attack: Text,
  kind: v.picklist(WEAPON_KINDS),
});

/** A `friend` is the caster unless another is named. An `area` spares the caster. A `place` waits for who enters it. */
export const REACHES = ["friend", "foe", "area", "place"] as const;

export const WorkingSchema = v.object({
  reach: v.picklist(REACHES),
  /** Where there are several, one is chosen each time. */
  impacts: v.array(ImpactSchema),
  summons: v.optional(CreatureSchema),
});

export type Traits = v.InferOutput<typeof TraitsSchema>;
export type Impact = v.InferOutput<typeof ImpactSchema>;
export type Creature = v.InferOutput<typeof CreatureSchema>;
export type Working = v.InferOutput<typeof WorkingSchema>;
export type ImpactNumber = (typeof SHIFTS | typeof TRAIT_NUMBERS | typeof LANDING_NUMBERS)[number];
export type ImpactFlag = (typeof TRAIT_FLAGS | typeof LANDING_FLAGS)[number];
