import { keysOf } from "../../core/fields.ts";
import { plural } from "../../core/words.ts";
import { type Field, named } from "../../packs/fields.ts";
import { RULINGS, type Sort } from "../../packs/house.ts";
import type { KeptOf } from "../sheet/house-entries.ts";
import { DEFAULT_RULINGS } from "../sheet/rulings.ts";

const FIELDS: Field[] = [
  {
    key: "hitPoints",
    name: "Hit points come from",
    input: "one",
    options: named({ con: "CON", mean: "The mean of CON and SIZ" }),
  },
  { key: "unconsciousAt", name: "Unconscious at", input: "number", unit: " HP", min: -99 },
  { key: "deadAt", name: "Dead at", input: "number", unit: " HP", min: -99 },
  { key: "weeklyHealing", name: "Healed in a week", input: "number", unit: " HP" },
  { key: "heavyBlow", name: "Heavy blows", input: "flag" },
  { key: "highRollsFail", name: "96 to 00 always fails", input: "flag" },
  { key: "automaticResistance", name: "A gap of 10 settles a resistance roll", input: "flag" },
  { key: "impaleDivisor", name: "Impale on the chance divided by", input: "number", min: 1 },
  { key: "dodgeMultiplier", name: "Dodge is DEX times", input: "number" },
  { key: "roundSeconds", name: "Seconds in a round", input: "number", min: 1 },
];

export const rulingsSort: Sort<KeptOf<"rulings">> = {
  type: RULINGS,
  one: "rulings",
  title: "Rulings",
  fields: [
    ...FIELDS.map((field) => ({ ...field, key: `rulings.${field.key}` })),
    { key: "note", name: "Other rulings, in words", input: "notes" },
  ],
  blank: () => ({ type: RULINGS, name: "Table rulings", rulings: { ...DEFAULT_RULINGS }, note: "" }),
  builtIn: () => [],
  about({ rulings }) {
    const changed = keysOf(DEFAULT_RULINGS).filter((key) => rulings[key] !== DEFAULT_RULINGS[key]).length;
    return changed ? `${plural(changed, "change")} from the usual` : "The usual figures";
  },
};
