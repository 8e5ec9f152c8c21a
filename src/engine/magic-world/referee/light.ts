import type { Being, Character } from "../character.ts";
import type { Table } from "./referee.kind.ts";

export function shine(being: Being, light: Table["light"]): void {
  being.situations.dark = light === "dark" && !being.traits.includes("darkSight");
  being.situations.daylight = light === "daylight" && being.traits.includes("dayBlind");
}

/** Puts a character who has been away, and any companions that have seats, in the light that is there now. */
export function shineOnSeated({ party, light }: Table, id: string, character: Character): void {
  for (const { recordId, companionId } of party) {
    if (recordId !== id) continue;
    const being = companionId ? character.companions.find((each) => each.id === companionId) : character;
    if (being) shine(being, light);
  }
}
