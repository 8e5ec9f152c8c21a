import type { Kind } from "../action/action.ts";
import { capitalised } from "../words.ts";
import { type Character, CharacterSchema, COUNTERS, GOODS } from "./character.ts";

export const kind: Kind<Character> = {
  id: "magic-world",
  schema: CharacterSchema,
  counters: COUNTERS,
  goods: GOODS,
  summary: ({ name, people, professions }) => ({
    name,
    about:
      `${capitalised(people)} ${professions.map((each) => (each === "farm" ? "farmhand" : each)).join(", ")}`.trim(),
  }),
};
