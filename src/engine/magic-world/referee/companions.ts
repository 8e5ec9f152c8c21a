import type { Action } from "../../action/action.ts";
import type { Character } from "../character.ts";
import { newCreature, rollCreature } from "./bestiary.ts";
import type { CreatureName } from "./species.ts";

/** Gives a character a creature from the bestiary, or without a `species` a blank one. */
export const gainCompanion =
  (name: string, species?: CreatureName): Action<Character> =>
  (character, roller) => {
    // A horse is three rolls. Some of the others are dozens, so the app makes those even when the dice are real.
    const dice = species === "Horse" ? roller : roller.unasked();
    const being = species ? rollCreature(species, dice) : newCreature(name, roller.newId());
    character.companions.push({ ...being, rulings: { ...character.rulings } });
    return { label: `Added ${name}` };
  };
