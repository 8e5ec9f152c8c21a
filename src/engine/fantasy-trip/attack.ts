import { type Action, byId, Refusal } from "../action/action.ts";
import { knows } from "./abilities.ts";
import { type Aim, aimAtFoe, attempt, missileRange, SITUATION_NAMES, thrownRange } from "./aim.ts";
import type { Character, Weapon } from "./character.ts";
import { BLOWS } from "./damage.ts";
import { isMissile, stockWeapon } from "./gear.ts";
import { pay, spendable } from "./pools.ts";
import { RACES } from "./races.ts";
import type { Result } from "./rolls.ts";
import { loseStaff, staffOf } from "./staff.ts";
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

const lacksTalent = (character: Character, { talent }: Weapon) => !!talent && !knows(character, talent);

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

/** What stands in the way of using a weapon well, a phrase each. */
export function weaponCautions(character: Character, weapon: Weapon): string[] {
  const shielded = weapon.twoHanded && character.armour.some(({ shield, ready }) => shield && ready);
  return [
    weapon.mishap,
    lacksTalent(character, weapon) && `no ${weapon.talent} talent`,
    shortfall(character, weapon) > 0 && `needs ST ${weapon.minimum}`,
    shielded && "needs the shield hand",
  ].filter((phrase) => typeof phrase === "string");
}

function miss(character: Character, weapon: Weapon, result: Result): string {
  if (result === "failure" || weapon.kind === "natural") return "Miss";
  weapon.mishap = result === "fumble" ? "dropped" : "broken";
  if (weapon.occult && weapon.mishap === "broken") loseStaff(character);
  return `Miss · weapon ${weapon.mishap}`;
}

export const attack =
  (weaponId: string, swing: Swing = {}): Action<Character> =>
  (character, roller) => {
    const weapon = byId(attacksOf(character), weaponId);
    if (weapon.mishap) throw new Refusal(`${weapon.name} is ${weapon.mishap}.`);
    const { hexes = 0, plain, fromStaff = false } = swing;
    const staff = weapon.occult && !hexes ? staffOf(character) : undefined;
    const { result, outcome, times } = attempt(character, roller, weapon.name, weaponAim(character, weapon, swing));
    if (staff) character.freeActionUsed = true;
    if (!times) return { ...outcome, verdict: miss(character, weapon, result) };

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
