import { type Action, Refusal } from "../action/action.ts";
import { capitalised, plural } from "../words.ts";
import type { Character } from "./character.ts";
import { currentST, vitality } from "./derived.ts";
import { capacity, chargeOf, FATIGUE_PER_CHARGE } from "./staff.ts";

/** Runs a change, and returns a note if it knocked the character out, left them dying or brought them round. */
export function watchVitality(character: Character, change: () => unknown): string[] {
  const before = vitality(character);
  change();
  const after = vitality(character);
  return before === after ? [] : [after === "conscious" ? "Comes round" : capitalised(after)];
}

/** The ST that can be spent without going below 0. */
export const spendable = (character: Character, fromStaff: boolean): number =>
  Math.max(0, currentST(character).value) + (fromStaff ? chargeOf(character) : 0);

/** Pays for magic: from the staff as far as it goes if `fromStaff`, and the rest as fatigue. Says who paid. */
export function pay(character: Character, cost: number, fromStaff: boolean): string[] {
  const drawn = fromStaff ? Math.min(cost, chargeOf(character)) : 0;
  if (drawn) character.charge = chargeOf(character) - drawn;
  const notes = watchVitality(character, () => {
    character.fatigue += cost - drawn;
  });
  return [
    ...(drawn ? [`${drawn} ST from the staff`] : []),
    ...(cost > drawn ? [`${cost - drawn} fatigue`] : []),
    ...notes,
  ];
}

/** Moves wounds or fatigue by hand, with no armour or reaction in the way. */
export const changePool =
  (pool: "wounds" | "fatigue", by: number): Action<Character> =>
  (character) => {
    const moved = Math.max(by, -character[pool]);
    if (!moved) throw new Refusal(pool === "wounds" ? "There are no wounds to heal." : "There is no fatigue.");
    const [verdict] = watchVitality(character, () => {
      character[pool] += moved;
    });
    if (!character[pool]) character.rested[pool] = 0;
    const amount = pool === "wounds" ? plural(Math.abs(moved), "wound") : `${Math.abs(moved)} fatigue`;
    return { label: `${by > 0 ? "Took" : pool === "wounds" ? "Healed" : "Recovered"} ${amount}`, verdict };
  };

/** Spends the staff's charge, or recharges it with the owner's fatigue. */
export const changeCharge =
  (by: number): Action<Character> =>
  (character) => {
    const charge = chargeOf(character);
    if (by < 0) {
      if (!charge) throw new Refusal("The staff is empty.");
      character.charge = Math.max(0, charge + by);
      return { label: `Spent ${charge - character.charge} staff ST` };
    }
    const added = Math.min(by, capacity(character) - charge);
    if (!added) throw new Refusal("The staff is full.");
    const cost = added * FATIGUE_PER_CHARGE;
    const left = spendable(character, false);
    if (cost > left) throw new Refusal(`That takes ${cost} fatigue, and you have ${left} ST. Rest first.`);
    character.charge = charge + added;
    return {
      label: `Recharged ${added} staff ST`,
      verdict: `Staff at ${character.charge} of ${capacity(character)}`,
      notes: pay(character, cost, false),
    };
  };
