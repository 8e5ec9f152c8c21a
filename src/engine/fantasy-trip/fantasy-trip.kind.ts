import type { Kind } from "../action/action.ts";
import { isBarbarian } from "./content/vocabulary.ts";
import { type Character, CharacterSchema, COUNTERS } from "./sheet/character.ts";

export const kind: Kind<Character> = {
  id: "fantasy-trip",
  schema: CharacterSchema,
  counters: COUNTERS,
  goods: ["money", "ledger", "earlierXp", "weapons", "armour", "items", "quantity"],
  summary: ({ name, race, calling, upbringing }) => ({
    name,
    about: `${race} ${calling === "wizard" && isBarbarian({ upbringing }) ? "barbarian " : ""}${calling}`,
  }),
};
