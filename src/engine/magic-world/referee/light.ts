export const LIGHTS = ["lit", "daylight", "dark"] as const;
type Light = (typeof LIGHTS)[number];

interface LitParty {
  light: Light;
  party: readonly { recordId: string; companionId?: string }[];
}

import type { Being, Character } from "../sheet/character.ts";

export function shine(being: Being, light: Light): void {
  being.situations.dark = light === "dark" && !being.traits.includes("darkSight");
  being.situations.daylight = light === "daylight" && being.traits.includes("dayBlind");
}

/** Puts a character who has been away, and any companions that have seats, in the light that is there now. */
export function shineOnSeated({ party, light }: LitParty, id: string, character: Character): void {
  for (const { recordId, companionId } of party) {
    if (recordId !== id) continue;
    const being = companionId ? character.companions.find((each) => each.id === companionId) : character;
    if (being) shine(being, light);
  }
}
