import { type Action, Refusal } from "../action/action.ts";
import { type Aim, aimAtFoe, attempt, namingFaults, plainAim } from "./aim.ts";
import { HIT_NAMES } from "./attack.ts";
import type { Character } from "./character.ts";
import { BLOWS } from "./damage.ts";
import { pay, spendable, takesLastST } from "./pools.ts";
import { isGreatestStaff, loseStaff, refuseDropped, type StaffRules, staffOf } from "./staff.ts";
import { type Damage, rollDamage } from "./weapon-damage.ts";

function heldStaff(character: Character): StaffRules {
  const staff = staffOf(character);
  if (!staff) throw new Refusal("There is no staff. Cast the Staff spell to make one.");
  return staff;
}

export type StrikeForm = "Occult strike" | "Staff Blast";

/** A Blast has no one target to face or dodge it. */
export const strikeAim = (character: Character, form?: StrikeForm): Aim =>
  (form === "Staff Blast" ? plainAim : aimAtFoe)(character, ["Pointed staff", staffOf(character)?.aim ?? 0]);

export const strikeDamage = ({ adds }: StaffRules): Damage => ({ dice: 1, adds });

export const strikeKnocksOut = (character: Character, fromStaff: boolean): boolean =>
  takesLastST(character, character.rulings.strikeCost, fromStaff);

/** The pointed strike, or the greatest staff's Blast on everyone adjacent. */
export const strike = (form: StrikeForm, fromStaff = false): Action<Character> =>
  namingFaults((character, roller) => {
    const staff = heldStaff(character);
    const blast = form === "Staff Blast";
    const cost = blast ? 0 : character.rulings.strikeCost;
    if (blast && !isGreatestStaff(character)) throw new Refusal("Only Staff5 can Blast.");
    refuseDropped(character);
    if (cost > spendable(character, fromStaff)) throw new Refusal("There is no ST left to strike with.");

    const free = staff.freeAction && !character.freeActionUsed;
    const { result, outcome, times } = attempt(character, roller, form, strikeAim(character, form), free);
    const notes = pay(character, cost, fromStaff);
    if (staff.freeAction) {
      notes.push(free ? "A free action" : "Not free: this turn’s free action is gone");
    }
    if (free) Object.assign(character, { freeActionUsed: true, struckFree: true });
    if (!times) return { ...outcome, verdict: "Miss", notes };
    const { hits, working } = rollDamage(roller, form, strikeDamage(staff), times);
    const reach = blast ? "On everyone adjacent" : BLOWS[staff.blow].about;
    return { ...outcome, verdict: `${HIT_NAMES[result]} · ${hits} damage`, notes: [working, reach, ...notes] };
  });

/** Someone else has touched the staff with bare skin, fur or hide. */
export const explodeStaff: Action<Character> = (character, roller) => {
  heldStaff(character);
  const { hits, working } = rollDamage(roller, "Explosion", { dice: 3, adds: 0 }, 1);
  return {
    label: "The staff explodes",
    verdict: `${hits} damage to whoever touched it`,
    tone: "awful",
    notes: [working, isGreatestStaff(character) ? "Again for each turn of contact" : loseStaff(character, "broken")],
  };
};
