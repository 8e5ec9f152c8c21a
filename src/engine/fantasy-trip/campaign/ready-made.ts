import { ARMOUR, WEAPONS } from "../content/gear.ts";
import { lessonNamed } from "../content/lessons.ts";
import type { Character } from "../sheet/character.ts";
import { newCharacter } from "../sheet/origins.ts";

function outfitted(character: Character, lessons: string[], gear: string[]): Character {
  const among = <Thing extends { name: string }>(stock: readonly Thing[]) =>
    gear.flatMap((id) => stock.filter(({ name }) => name === id).map((thing) => ({ ...thing, id })));
  character.abilities.push(...lessons.map((name) => ({ ...lessonNamed(name), id: name })));
  return { ...character, weapons: among(WEAPONS), armour: among(ARMOUR) };
}

export const readyFighter = (name: string): Character =>
  outfitted(
    { ...newCharacter(name, "Dwarf"), attributes: { ST: 13, DX: 10, IQ: 9 } },
    ["Ax/Mace", "Shield", "Toughness", "Knife", "Common"],
    ["Small ax", "Dagger", "Small shield"],
  );

export const readyWizard = (name: string): Character => ({
  ...outfitted(
    { ...newCharacter(name, "Human", "wizard"), attributes: { ST: 9, DX: 11, IQ: 12 } },
    [
      ...["Fireball", "Blur", "Sleep", "Illusion", "Summon Wolf", "Light", "Knife"],
      ...["Staff1", "Staff2", "ManaStaff 1", "ManaStaff 2", "ManaStaff 3"],
    ],
    ["Dagger"],
  ),
  charge: 3,
});
