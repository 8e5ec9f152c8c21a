import type { Kind } from "../action/action.ts";
import { capitalised } from "../words.ts";
import { type Character, CharacterSchema, COUNTERS } from "./character.ts";

export const kind: Kind<Character> = {
  id: "magic-world",
  schema: CharacterSchema,
  counters: COUNTERS,
  summary: ({ name, people, professions }) => ({
    name,
    about:
      `${capitalised(people)} ${professions.map((each) => (each === "farm" ? "farmhand" : each)).join(", ")}`.trim(),
  }),
};
