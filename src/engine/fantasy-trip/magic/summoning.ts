import { copyOf } from "../../core/action.ts";
import { stockWeapon } from "../content/gear.ts";
import type { Creature } from "../content/working.ts";
import type { Character, Rulings } from "../sheet/character.ts";
import { newCharacter } from "../sheet/origins.ts";

/** A creature with a sheet of its own, so that every rule for characters serves it too. */
export function embody(creature: Creature, rulings?: Rulings): Character {
  const { name, ST, DX, IQ, move, flies, hide, attack, kind, dice, adds } = creature;
  const blank = newCharacter(name);
  return {
    ...blank,
    look: { emblem: creature.emblem ?? "death-skull" },
    attributes: { ST, DX, IQ },
    move,
    hide,
    abilities: [],
    weapons: [{ ...stockWeapon(attack, kind, [dice, adds], 0, 0, { talent: "" }), id: "attack" }],
    notes: flies ? `Flies at MA ${flies}` : "",
    rulings: copyOf(rulings ?? blank.rulings),
  };
}

/** The creatures that a character keeps up, each under the id of the effect that pays for it. */
export const summonedBy = ({ effects }: Character): { id: string; creature: Character }[] =>
  effects.flatMap(({ id, creature }) => (creature ? [{ id, creature }] : []));

/** "Wolf", or "Wolf 2" where there is one already. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let count = 2; taken.includes(free); count++) free = `${name} ${count}`;
  return free;
}
