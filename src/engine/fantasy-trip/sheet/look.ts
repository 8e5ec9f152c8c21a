import { type Emblem, type Look, lookFrom } from "../../core/look.ts";
import type { Character } from "./character.ts";

const EMBLEMS: Record<Character["calling"], Emblem[]> = {
  fighter: ["broadsword", "battle-axe", "wolf-head"],
  wizard: ["pointy-hat", "crystal-ball", "moon"],
};

export const lookOf = (character: Pick<Character, "name" | "look" | "calling">): Look =>
  lookFrom(character, EMBLEMS[character.calling]);
