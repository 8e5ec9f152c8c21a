import type { Action } from "../../core/action.ts";
import type { Character, Rulings } from "./character.ts";

export const DEFAULT_RULINGS: Readonly<Rulings> = {
  hitPoints: "con",
  unconsciousAt: 1,
  deadAt: 0,
  highRollsFail: true,
  impaleDivisor: 5,
  dodgeMultiplier: 5,
  automaticResistance: true,
  roundSeconds: 12,
  weeklyHealing: 1,
  heavyBlow: false,
};

/** A character's creatures play at the same table, so they follow. */
export const changeRulings =
  (change: Action<Rulings>): Action<Character> =>
  (character, roller) => {
    const outcome = change(character.rulings, roller);
    for (const companion of character.companions) companion.rulings = { ...character.rulings };
    return outcome;
  };
