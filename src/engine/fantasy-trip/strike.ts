import { type Action, Refusal } from "../action/action.ts";
import { type Aim, aimAtFoe, attempt } from "./aim.ts";
import { HIT_NAMES } from "./attack.ts";
import type { Character } from "./character.ts";
import { BLOWS } from "./damage.ts";
import { pay, spendable } from "./pools.ts";
import { loseStaff, STAFF_LEVELS, type StaffRules, staffLevel, staffOf } from "./staff.ts";
import { type Damage, rollDamage } from "./weapon-damage.ts";

function heldStaff(character: Character): StaffRules {
  const staff = staffOf(character);
  if (!staff) throw new Refusal("There is no staff. Cast the Staff spell to make one.");
  return staff;
}

export const strikeAim = (character: Character): Aim =>
  aimAtFoe(character, ["Pointed staff", staffOf(character)?.aim ?? 0]);

export const strikeDamage = ({ adds }: StaffRules): Damage => ({ dice: 1, adds });

export const isGreatestStaff = (character: Character): boolean => staffLevel(character) === STAFF_LEVELS.length;

/** The pointed strike, or the greatest staff's Blast on everyone adjacent. */
export const strike =
  (form: "Occult strike" | "Staff Blast", fromStaff = false): Action<Character> =>
  (character, roller) => {
    const staff = heldStaff(character);
    const blast = form === "Staff Blast";
    const cost = blast ? 0 : character.rulings.strikeCost;
    if (blast && !isGreatestStaff(character)) throw new Refusal("Only Staff5 can Blast.");
    if (character.weapons.some(({ occult, mishap }) => occult && mishap)) throw new Refusal("Pick up the staff first.");
    if (cost > spendable(character, fromStaff)) throw new Refusal("There is no ST left to strike with.");

    const { result, outcome, times } = attempt(character, roller, form, strikeAim(character));
    const notes = pay(character, cost, fromStaff);
    if (staff.freeAction) {
      notes.push(character.freeActionUsed ? "Not free: this turn’s free action is gone" : "A free action");
      character.freeActionUsed = true;
    }
    if (!times) return { ...outcome, verdict: "Miss", notes };
    const { hits, working } = rollDamage(roller, form, strikeDamage(staff), times);
    const reach = blast ? "On everyone adjacent" : BLOWS[staff.blow].about;
    return { ...outcome, verdict: `${HIT_NAMES[result]} · ${hits} damage`, notes: [working, reach, ...notes] };
  };

/** Someone else has touched the staff with bare skin, fur or hide. */
export const explodeStaff: Action<Character> = (character, roller) => {
  heldStaff(character);
  const { hits, working } = rollDamage(roller, "Explosion", { dice: 3, adds: 0 }, 1);
  const lasts = isGreatestStaff(character);
  if (!lasts) {
    for (const weapon of character.weapons) if (weapon.occult) weapon.mishap = "broken";
    loseStaff(character);
  }
  return {
    label: "The staff explodes",
    verdict: `${hits} damage to whoever touched it`,
    tone: "awful",
    notes: [working, lasts ? "Again for each turn of contact" : "The staff and its charge are gone"],
  };
};
