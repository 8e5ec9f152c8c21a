import * as v from "valibot";
import { eachOf, Flag, fill, Text } from "../../core/fields.ts";
import { EntryName, entryOf, Note } from "../../packs/pack.ts";
import { KnackSchema, Level, NeedsSchema, RulingsSchema, Score, WeaponSchema } from "./schemas.ts";
import { ATTRIBUTES, CALLINGS, WEAPON_KINDS } from "./vocabulary.ts";
import { CreatureSchema, ImpactSchema, REACHES } from "./working.ts";

// What a pack holds. Where one entry names something else, it is by a listed thing's name or by another entry's id.

export const MOST_DAMAGE = 99;
export const MOST_MISSILE_ST = 20;

const within = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const few = <Schema extends v.GenericSchema>(schema: Schema) => v.optional(v.pipe(v.array(schema), v.maxLength(200)));
const damage = { dice: within(0, MOST_DAMAGE), adds: within(-MOST_DAMAGE, MOST_DAMAGE) };
const note = v.optional(Note);
const learned = { iq: Level, needs: v.optional(NeedsSchema), countsAs: v.optional(Text), note };

const TalentEntrySchema = entryOf("talent", { ...learned, slots: Level, knack: v.optional(KnackSchema) });

export const SPELL_FORMS = [...REACHES, "missile", "summoning"] as const;

const SpellEntrySchema = entryOf("spell", {
  ...learned,
  /** It decides which of the rest count. */
  form: v.picklist(SPELL_FORMS),
  cost: Score,
  upkeep: v.optional(Score),
  variable: v.optional(Flag),
  elsewhere: v.optional(Flag),
  impacts: few(ImpactSchema),
  /** Added to the die that each ST of a missile buys. */
  adds: v.optional(damage.adds),
  mostST: v.optional(within(1, MOST_MISSILE_ST)),
  /** It is whole in itself, since a pack's foes are not always sent with it. */
  summons: v.optional(v.partial(v.object({ ...CreatureSchema.entries, ...damage }))),
});

const RaceEntrySchema = entryOf("race", {
  start: eachOf(ATTRIBUTES, Level),
  freePoints: Score,
  move: Score,
  maximum: v.optional(v.object(fill(ATTRIBUTES, () => v.optional(Level)))),
  ...fill(["hide", "claws"], () => v.optional(Score)),
  ...fill(["cheapStrength", "quickLearner", "carriesDouble", "brawler"], () => v.optional(Flag)),
  ...fill(["faster", "limb", "tongue", "also"], () => v.optional(EntryName)),
  fists: v.optional(damage.dice),
  favours: v.optional(v.picklist(WEAPON_KINDS)),
  gifts: few(Text),
  /** What its language takes for others to learn, unless it is a listed one. */
  tongueSlots: Level,
  note,
});

const WeaponEntrySchema = entryOf("weapon", {
  ...v.pick(WeaponSchema, ["kind", "minimum", "weight", "twoHanded", "secondHand", "enchanted"]).entries,
  ...damage,
  talent: v.optional(Text),
  note,
});

const FoeEntrySchema = entryOf("foe", {
  ...v.omit(CreatureSchema, ["name"]).entries,
  ...damage,
  /** Its own attack, which `dice`, `adds` and `kind` describe. */
  attack: v.optional(EntryName),
  calling: v.optional(v.picklist(CALLINGS)),
  ...fill(["weapons", "armour", "lessons"], () => few(Text)),
  note,
});

export const EntrySchema = v.variant("type", [
  TalentEntrySchema,
  SpellEntrySchema,
  RaceEntrySchema,
  WeaponEntrySchema,
  FoeEntrySchema,
  entryOf("rulings", { rulings: RulingsSchema, note }),
]);

export type HouseEntry = v.InferOutput<typeof EntrySchema>;
export type EntryOf<Type extends HouseEntry["type"]> = Extract<HouseEntry, { type: Type }>;
export type Entries = readonly HouseEntry[];
