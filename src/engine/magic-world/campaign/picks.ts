import { ofType } from "../../packs/pack.ts";
import { idOf, spellChoices, weaponChoices } from "../content/choices.ts";
import { figuresOf, type WeaponFigures } from "../content/weapons.ts";
import type { Kept, PICK_IDS } from "../sheet/house-entries.ts";
import { SAGE_SKILLS } from "../sheet/skills.ts";
import { withStandIns } from "../sheet/stand-ins.ts";

/** A choice that a people or a profession leaves to the player. */
export interface PickRule {
  title: string;
  count: number;
  options(house?: readonly Kept[]): string[];
}

/** Weapons that have a skill of their own to learn. */
const weapons = (fits: (weapon: WeaponFigures) => boolean) => (house?: readonly Kept[]) =>
  weaponChoices(house)
    .filter((choice) => {
      const weapon = figuresOf(choice);
      return weapon.kind !== "natural" && !weapon.skill && fits(weapon);
    })
    .map(idOf);

export const sageSkills = (house?: readonly Kept[]): string[] => [
  ...SAGE_SKILLS,
  ...ofType(house, "skill").flatMap(({ name, family }) => (family === "learning" ? name : [])),
];

export type PickId = (typeof PICK_IDS)[number];

export const PICKS: Record<PickId, PickRule> = {
  arms: { title: "Three weapons", count: 3, options: weapons(() => true) },
  weapon: { title: "Any weapon", count: 1, options: weapons(({ kind }) => kind !== "shield") },
  spells: { title: "Four spells", count: 4, options: (house) => spellChoices(house).map(idOf) },
  sidearm: {
    title: "A one-handed weapon",
    count: 1,
    options: weapons(({ name, kind, hands }) => kind !== "shield" && hands === 1 && name !== "Dagger"),
  },
  speciality: {
    title: "Best sage skill",
    count: 1,
    options: (house) => sageSkills(house).filter((name) => !withStandIns("Literacy", house).includes(name)),
  },
  /** The rules list no languages: these are suggestions, and any name will do. */
  languages: { title: "Three languages", count: 3, options: () => ["Dwarvish", "Elvish", "Goblin", "Trollish"] },
};

export const isPickId = (id: string): id is PickId => Object.hasOwn(PICKS, id);

/** What has been picked, and the house content that it was picked from. */
export interface Picking {
  picks: Partial<Record<PickId, string[]>>;
  house?: readonly Kept[];
}

/** What was picked, less anything that is not on offer. */
export function picked({ picks, house }: Picking, id: PickId): string[] {
  const { count, options } = PICKS[id];
  return (picks[id] ?? []).filter((each) => id === "languages" || options(house).includes(each)).slice(0, count);
}

export const unpicked = (picking: Picking, ids: PickId[]): string[] =>
  ids
    .filter((id) => picked(picking, id).length < PICKS[id].count)
    .map((id) => `Still to choose: ${PICKS[id].title.toLowerCase()}.`);
