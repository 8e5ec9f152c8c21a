import * as v from "valibot";
import type { Kind } from "../core/action.ts";
import { Count, DiceText, eachOf, Flag, Text, Whole } from "../core/fields.ts";
import { tableEntries } from "../tracker/table.ts";
import type { Casting } from "./magic/casting-plan.ts";
import { LIGHTS, shineOnSeated } from "./referee/light.ts";
import { BeingSchema, CastingSchema, type Character, CharacterSchema, COUNTERS, GOODS } from "./sheet/character.ts";
import { factsOfGroup } from "./sheet/standing.ts";
import { CHARACTERISTICS } from "./sheet/vocabulary.ts";

const MaybeText = v.optional(Text);

/** A spell that has been begun, and is waiting for its place in the order. */
const Declared = v.object({
  name: Text,
  rank: Whole,
  /** The value of `roundsPassed` from which it can go off. */
  due: Count,
  targetId: MaybeText,
  /** Who stands in each circle after the first. */
  otherIds: v.optional(v.array(Text)),
  /** It is a Dispel Magic, aimed at the spell that its target has begun. */
  forestalls: v.optional(Flag),
  casting: CastingSchema satisfies { entries: Record<keyof Casting, unknown> },
});

/** `busy` has done something besides attack; `stalled` has fumbled away the next round. */
const Mark = v.picklist(["attacked", "busy", "rising", "stalled"]);

/** What one fighter has begun, chosen and done. Its `id` is the fighter's. */
const Agenda = v.object({
  id: Text,
  /** Its latest target and attack, which are offered again. */
  targetId: MaybeText,
  attackId: MaybeText,
  /** The attacks that it has made this round. */
  used: v.array(Text),
  /** What else has befallen it this round. */
  marks: v.optional(v.array(Mark)),
  spell: v.optional(Declared),
  /** The ghost whose attack it has just held off. */
  withstood: MaybeText,
});

/** A creature of the referee's own. A characteristic with dice is rolled afresh for each one. */
const Design = v.object({ ...BeingSchema.entries, dice: eachOf(CHARACTERISTICS, v.optional(DiceText)) });

/** The creatures that an episode of the Vault has brought. Its `id` is the episode's name. */
const Band = v.object({
  id: Text,
  memberIds: v.array(Text),
  /** Those who outlived a fight uncaptured, as they left it. */
  atLarge: v.array(BeingSchema),
});

const TableSchema = v.object({
  ...tableEntries(BeingSchema),
  /** The ids of the turns in the rank being played. Ties act together, so a fighter felled in one still takes its turn. */
  tied: v.optional(v.array(Text)),
  /** SECRET. */
  plans: v.array(Agenda),
  light: v.picklist(LIGHTS),
  /** SECRET. */
  designs: v.array(Design),
  /** SECRET. Set once the spoiler notice is passed: the names of the episodes played, and the price of the map. */
  vault: v.optional(v.array(Text)),
  /** SECRET. */
  bands: v.optional(v.array(Band)),
});

export type Table = v.InferOutput<typeof TableSchema>;
export type Agenda = v.InferOutput<typeof Agenda>;
export type Mark = v.InferOutput<typeof Mark>;
export type Design = v.InferOutput<typeof Design>;

export const kind: Kind<Table> = {
  id: "referee",
  schema: TableSchema,
  several: true,
  counters: COUNTERS,
  goods: GOODS,
  factsBetween: (before, after) => factsOfGroup([...before.creatures, before.hoard], [...after.creatures, after.hoard]),
  summary: ({ name = "Referee’s table" }) => ({ name, about: "A Magic World campaign: its party, fight and treasure" }),
  receive(table, id, arriving) {
    const isSeated = table.party.some(({ recordId }) => recordId === id);
    if (isSeated && v.is(CharacterSchema, arriving)) shineOnSeated(table, id, arriving as Character);
  },
};
