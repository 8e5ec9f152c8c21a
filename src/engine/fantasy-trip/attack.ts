import { type Action, byId, type Outcome, Refusal } from "../action/action.ts";
import { hasTalent } from "./abilities.ts";
import { type Aim, aimAtFoe, attempt, missileRange, namingFaults, SITUATION_NAMES, thrownRange } from "./aim.ts";
import type { Character, Weapon } from "./character.ts";
import { BLOWS } from "./damage.ts";
import { vitality } from "./derived.ts";
import { isMissile, stockWeapon } from "./gear.ts";
import { pay, spendable, takesLastST } from "./pools.ts";
import { RACES } from "./races.ts";
import type { Result } from "./rolls.ts";
import { isGreatestStaff, loseStaff, swungStaff } from "./staff.ts";
import { BARE_HANDS, damageOf, rollDamage, shortfall } from "./weapon-damage.ts";

export const HIT_NAMES: Partial<Record<Result, string>> = { triple: "Triple", double: "Double", success: "Hit" };

/** Carried weapons, then those that the body has. */
export function attacksOf(character: Character): Weapon[] {
  const { limb } = RACES[character.race];
  const natural = [BARE_HANDS, ...(limb ? [limb] : [])];
  return [...character.weapons, ...natural.map((name) => ({ ...stockWeapon(name, "natural", [1]), id: name }))];
}

interface Swing {
  /** The hexes that it is thrown. 0 unless given, for a weapon kept in hand. */
  hexes?: number;
  /** Holds back a staff's occult damage. */
  plain?: boolean;
  fromStaff?: boolean;
}

const lacksTalent = (character: Character, { talent }: Weapon) => !!talent && !hasTalent(character, talent);

export function weaponAim(character: Character, weapon: Weapon, { hexes = 0 }: Swing = {}): Aim {
  const set = weapon.kind === "pole" && !hexes && character.situations.set;
  const aim = aimAtFoe(
    character,
    ["Too weak", -shortfall(character, weapon)],
    [SITUATION_NAMES.set, set ? 2 : 0],
    isMissile(weapon) ? missileRange(character) : thrownRange(hexes),
  );
  return { ...aim, dice: aim.dice + +lacksTalent(character, weapon) };
}

/** Whether a swing costs the staff its free action. Staff5 may part its blow from its strike, so a plain one does not. */
const takesFreeAction = (character: Character, weapon: Weapon, { hexes, plain }: Swing): boolean =>
  !!swungStaff(character, weapon, !!hexes)?.freeAction && !(plain && isGreatestStaff(character));

const swingFault = (character: Character, weapon: Weapon, swing: Swing): string | undefined =>
  character.struckFree && takesFreeAction(character, weapon, swing)
    ? "A staff that has struck free this turn cannot also be swung."
    : undefined;

/** What stands in the way of using a weapon well, a phrase each. */
export function weaponCautions(character: Character, weapon: Weapon, swing: Swing = {}): string[] {
  const state = vitality(character);
  const strikes = !swing.plain && swungStaff(character, weapon, !!swing.hexes);
  const shielded = weapon.twoHanded && character.armour.some(({ shield, ready }) => shield && ready);
  return [
    weapon.mishap,
    state === "conscious" ? character.fallen && "you have fallen" : `you are ${state}`,
    strikes &&
      takesLastST(character, character.rulings.strikeCost, !!swing.fromStaff) &&
      "a hit would leave you unconscious",
    swingFault(character, weapon, swing) && "already struck this turn",
    lacksTalent(character, weapon) && `no ${weapon.talent} talent`,
    shortfall(character, weapon) > 0 && `needs ST ${weapon.minimum}`,
    shielded && "needs the shield hand",
  ].filter((phrase) => typeof phrase === "string");
}

function miss(character: Character, weapon: Weapon, result: Result): Partial<Outcome> {
  if (result === "failure" || weapon.kind === "natural") return { verdict: "Miss" };
  if (weapon.occult && result === "disaster") {
    return { verdict: "Miss · staff broken", notes: [loseStaff(character, "broken")] };
  }
  weapon.mishap = result === "fumble" ? "dropped" : "broken";
  return { verdict: `Miss · weapon ${weapon.mishap}` };
}

const rollAttack =
  (weaponId: string, swing: Swing): Action<Character> =>
  (character, roller) => {
    const weapon = byId(attacksOf(character), weaponId);
    if (weapon.mishap) throw new Refusal(`${weapon.name} is ${weapon.mishap}.`);
    const { hexes = 0, plain, fromStaff = false } = swing;
    const staff = swungStaff(character, weapon, hexes > 0);
    const { result, outcome, times } = attempt(character, roller, weapon.name, weaponAim(character, weapon, swing));
    if (takesFreeAction(character, weapon, swing)) character.freeActionUsed = true;
    if (!times) return { ...outcome, ...miss(character, weapon, result) };

    const blow = rollDamage(roller, weapon.name, damageOf(character, weapon, hexes > 0), times);
    const hit = (damage: string, ...notes: string[]) => ({
      ...outcome,
      verdict: `${HIT_NAMES[result]} · ${damage}`,
      notes: [blow.working, ...notes],
    });
    const { strikeCost } = character.rulings;
    if (!staff || plain) return hit(`${blow.hits} damage`);
    if (strikeCost > spendable(character, fromStaff)) return hit(`${blow.hits} damage`, "No ST for the occult strike");

    const occult = rollDamage(roller, "Occult", { dice: 1, adds: staff.adds }, times);
    const notes = [`occult ${occult.working}`, ...pay(character, strikeCost, fromStaff)];
    if (staff.blow === "occult") return hit(`${blow.hits + occult.hits} damage`, ...notes, "Armour comes off once");
    return hit(`${blow.hits} and ${occult.hits} occult`, ...notes, `Occult: ${BLOWS[staff.blow].about}`);
  };

export const attack = (weaponId: string, swing: Swing = {}): Action<Character> =>
  namingFaults(rollAttack(weaponId, swing), (character) =>
    swingFault(character, byId(attacksOf(character), weaponId), swing),
  );
