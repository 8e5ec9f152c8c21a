import type { Kind } from "../core/action.ts";
import { kind as draft } from "./fantasy-trip-draft.kind.ts";
import type { Character } from "./sheet/character.ts";

/** The one character who is being copied in from paper, kept apart from the one who is being built. */
export const kind: Kind<Character> = {
  ...draft,
  id: "fantasy-trip-paper",
  summary: () => ({ name: "Half-copied character", about: "The Fantasy Trip" }),
};
