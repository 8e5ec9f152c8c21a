import type { Action } from "../../core/action.ts";
import { newCreature, rollCreature } from "../content/bestiary.ts";
import type { CreatureChoice } from "../content/species.ts";
import type { Character } from "../sheet/character.ts";

/** Gives a character a creature from the bestiary, or without a `species` a blank one. */
export const gainCompanion =
  (name: string, species?: CreatureChoice): Action<Character> =>
  (character, roller) => {
    // A horse is three rolls. Some of the others are dozens, so the app makes those even when the dice are real.
    const dice = (typeof species === "object" ? species.like : species) === "Horse" ? roller : roller.unasked();
    const being = species ? rollCreature(species, dice) : newCreature(name, roller.newId());
    character.companions.push({ ...being, rulings: { ...character.rulings } });
    return { label: `Added ${name}` };
  };
