import * as v from "valibot";
import { Count, DiceText, eachOf, Flag, keysOf, Text } from "../core/fields.ts";
import { EntryName, entryOf, Note } from "../packs/pack.ts";
import { packKind } from "../packs/pack-kind.ts";
import { BESTIARY, ROLLED } from "./content/species.ts";
import { KeptEntry } from "./sheet/house-entries.ts";
import { weaponFigures } from "./sheet/shapes.ts";
import { TRAITS } from "./sheet/vocabulary.ts";

const MaybeCount = v.optional(Count);
const { damage, range, special } = weaponFigures;
const Percentages = v.array(v.object({ name: Text, chance: Count }));

/** No sheet keeps one, since a creature that has been rolled is whole by itself. */
const CreatureEntry = entryOf("creature", {
  like: v.optional(v.picklist(keysOf(BESTIARY))),
  plural: v.optional(Text),
  dice: eachOf(ROLLED, DiceText),
  people: v.optional(Text),
  move: MaybeCount,
  skin: Count,
  armour: v.optional(Text),
  traits: v.array(v.picklist(TRAITS)),
  attacks: v.array(v.object({ name: EntryName, chance: Count, damage, range, special })),
  arms: v.array(v.object({ name: Text, chance: Count, byDex: v.optional(Flag) })),
  anyWeapon: MaybeCount,
  skills: Percentages,
  spells: Percentages,
  pack: v.optional(DiceText),
  crowns: v.optional(DiceText),
  itemMultiplier: Count,
  note: Note,
});

const HouseEntry = v.variant("type", [...KeptEntry.options, CreatureEntry]);

export type HouseEntry = v.InferOutput<typeof HouseEntry>;
export type HouseCreature = v.InferOutput<typeof CreatureEntry>;

export const kind = packKind<HouseEntry>("magic-world-pack", "Magic World", HouseEntry);
