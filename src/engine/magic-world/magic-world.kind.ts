import type { Kind } from "../core/action.ts";
import { capitalised } from "../core/words.ts";
import { type Character, CharacterSchema, COUNTERS, GOODS } from "./sheet/character.ts";
import { currentHitPoints, maxHitPoints, vitality } from "./sheet/derived.ts";
import { lookOf } from "./sheet/look.ts";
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
  look: lookOf,
  health: (character) => ({
    unit: "HP",
    value: currentHitPoints(character),
    max: maxHitPoints(character).value,
    alarm: vitality(character) === "alive" ? undefined : vitality(character),
  }),
  summary: ({ name, people, professions }) => ({
    name,
    about:
      `${capitalised(people)} ${professions.map((each) => (each === "farm" ? "farmhand" : each)).join(", ")}`.trim(),
  }),
};
