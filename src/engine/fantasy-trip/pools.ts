import { type Action, Refusal } from "../action/action.ts";
import { capitalised, plural } from "../words.ts";
import type { Character } from "./character.ts";
import { currentST, vitality } from "./derived.ts";
import { endEffects } from "./effects.ts";
import { capacity, chargeInHand, chargeOf, FATIGUE_PER_CHARGE, refuseDropped } from "./staff.ts";

/** Runs a change. If it alters the character's vitality, the first note says so, and the rest name the kept spells lost. */
export function watchVitality(character: Character, change: () => unknown): string[] {
  const before = vitality(character);
  change();
  const after = vitality(character);
  if (before === after) return [];
  if (after === "conscious") return ["Comes round"];
  const ended = endEffects(character, ({ upkeep }) => upkeep > 0);
  return [capitalised(vitality(character)), ...ended];
}

/** The ST that can be spent without going below 0. */
export const spendable = (character: Character, fromStaff: boolean): number =>
  Math.max(0, currentST(character).value) + (fromStaff ? chargeInHand(character) : 0);

export const KNOCKOUT_WARNING = "This would leave you unconscious.";

/** Whether paying would take a conscious character to ST 0. */
export const takesLastST = (character: Character, cost: number, fromStaff: boolean): boolean =>
  vitality(character) === "conscious" && cost === spendable(character, fromStaff);

/** Pays for magic: from the staff as far as it goes if `fromStaff`, and the rest as fatigue. Says who paid. */
export function pay(character: Character, cost: number, fromStaff: boolean): string[] {
  const drawn = fromStaff ? Math.min(cost, chargeInHand(character)) : 0;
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
    const [verdict, ...notes] = watchVitality(character, () => {
      character[pool] += moved;
    });
    if (!character[pool]) character.rested[pool] = 0;
    const amount = pool === "wounds" ? plural(Math.abs(moved), "wound") : `${Math.abs(moved)} fatigue`;
    return { label: `${by > 0 ? "Took" : pool === "wounds" ? "Healed" : "Recovered"} ${amount}`, verdict, notes };
  };

const roomFor = (character: Character, charge: number): number =>
  Math.min(charge, capacity(character) - chargeOf(character));

export const rechargeKnocksOut = (character: Character, by: number): boolean =>
  takesLastST(character, roomFor(character, by) * FATIGUE_PER_CHARGE, false);

/** Spends the staff's charge, or recharges it with the owner's fatigue. */
export const changeCharge =
  (by: number): Action<Character> =>
  (character) => {
    refuseDropped(character);
    const charge = chargeOf(character);
    if (by < 0) {
      if (!charge) throw new Refusal("The staff is empty.");
      character.charge = Math.max(0, charge + by);
      return { label: `Spent ${charge - character.charge} staff ST` };
    }
    const added = roomFor(character, by);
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
