import type { Kind } from "../action/action.ts";
import { type Character, CharacterSchema, COUNTERS } from "./character.ts";
import { isBarbarian } from "./vocabulary.ts";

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
