import type { Kind } from "../core/action.ts";
import { kind as character } from "./fantasy-trip.kind.ts";
import type { Character } from "./sheet/character.ts";

/** The one character who is being made. A kind of its own keeps it off the roster. */
export const kind: Kind<Character> = {
  ...character,
  id: "fantasy-trip-draft",
  summary: () => ({ name: "Unfinished character", about: "The Fantasy Trip" }),
};
