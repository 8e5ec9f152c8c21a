import type { HouseCreature } from "../magic-world-pack.kind.ts";
import type { Kept } from "../sheet/house-entries.ts";
import { armourChoices, chosen, peopleChoices, spellChoices, weaponChoices } from "./choices.ts";
import { type Breed, type NaturalAttack, ROLLED } from "./species.ts";

/** An attack goes by its name, so a second "Claw" is numbered. */
const attacksOf = ({ attacks }: HouseCreature): NaturalAttack[] =>
  attacks.map(({ name, chance, damage, ...more }, place) => {
    const earlier = attacks.slice(0, place).filter((other) => other.name === name).length;
    return [earlier ? `${name} ${earlier + 1}` : name, chance, damage, more];
  });

/** A house creature as the bestiary lists one. Whatever it names that is not among `entries` is left out. */
export function breedFrom(entry: HouseCreature, entries: readonly Kept[]): Breed {
  const { name, like, move, skin, traits, anyWeapon, pack, crowns } = entry;
  return {
    ...{ name, like, move, skin, traits, anyWeapon, pack },
    plural: entry.plural ?? `× ${name}`,
    dice: ROLLED.map((score) => entry.dice[score]) as Breed["dice"],
    people: chosen(peopleChoices(entries), entry.people),
    armour: chosen(armourChoices(entries), entry.armour),
    attacks: attacksOf(entry),
    arms: entry.arms.flatMap(({ name, chance, byDex }) => {
      const weapon = chosen(weaponChoices(entries), name);
      return weapon ? [[weapon, byDex ? "DEX ×5" : chance]] : [];
    }),
    skills: Object.fromEntries(entry.skills.map((skill) => [skill.name, skill.chance])),
    spells: entry.spells.flatMap(({ name, chance }) => {
      const spell = chosen(spellChoices(entries), name);
      return spell ? [[spell, chance]] : [];
    }),
    carries: crowns ? [crowns, entry.itemMultiplier] : undefined,
    rules: entry.note,
  };
}
