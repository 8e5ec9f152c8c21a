import type { Kind } from "../core/action.ts";
import { capitalised } from "../core/words.ts";
import { type Character, CharacterSchema, COUNTERS, GOODS } from "./sheet/character.ts";
import { factsOfBeing, factsOfGroup } from "./sheet/standing.ts";

export const kind: Kind<Character> = {
  id: "magic-world",
  schema: CharacterSchema,
  counters: COUNTERS,
  goods: GOODS,
  factsBetween: (before, after) => [
    ...factsOfBeing(before, after),
    ...factsOfGroup(before.companions, after.companions),
  ],
  summary: ({ name, people, professions }) => ({
    name,
    about:
      `${capitalised(people)} ${professions.map((each) => (each === "farm" ? "farmhand" : each)).join(", ")}`.trim(),
  }),
};
