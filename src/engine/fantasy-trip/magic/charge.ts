import { type Action, Refusal } from "../../core/action.ts";
import { FATIGUE_PER_CHARGE } from "../content/staffs.ts";
import type { Character } from "../sheet/character.ts";
import { pay, paymentNotes, spendable, takesLastST } from "../sheet/pools.ts";
import { capacity, chargeOf, refuseDropped } from "../sheet/staff.ts";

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
      notes: paymentNotes(pay(character, cost, false)),
    };
  };
