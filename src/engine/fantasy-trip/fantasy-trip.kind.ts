import type { Kind } from "../core/action.ts";
import { factsBetween } from "../core/facts.ts";
import { isBarbarian } from "./content/vocabulary.ts";
import { type Character, CharacterSchema, COUNTERS } from "./sheet/character.ts";
import { standingOf } from "./sheet/standing.ts";

export const kind: Kind<Character> = {
  id: "fantasy-trip",
  schema: CharacterSchema,
  counters: COUNTERS,
  goods: ["money", "ledger", "earlierXp", "weapons", "armour", "items", "quantity"],
  factsBetween: (before, after) => factsBetween(standingOf(before), standingOf(after)),
  summary: ({ name, race, calling, upbringing }) => ({
    name,
    about: `${race} ${calling === "wizard" && isBarbarian({ upbringing }) ? "barbarian " : ""}${calling}`,
  }),
};
