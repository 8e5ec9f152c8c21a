import { keysOf } from "../../core/fields.ts";
import { SPELLS } from "../content/spells.ts";
import { WEAPONS, type WeaponFigures, type WeaponName } from "../content/weapons.ts";
import { SAGE_SKILLS } from "../sheet/skills.ts";

/** A choice that a people or a profession leaves to the player. */
export interface PickRule {
  title: string;
  count: number;
  options: readonly string[];
}

/** Weapons that have a skill of their own to learn. */
const weapons = (fits: (weapon: WeaponFigures) => boolean): WeaponName[] =>
  keysOf(WEAPONS).filter((name) => {
    const weapon: WeaponFigures = WEAPONS[name];
    return weapon.kind !== "natural" && !weapon.skill && fits(weapon);
  });

export const PICKS = {
  arms: { title: "Three weapons", count: 3, options: weapons(() => true) },
  weapon: { title: "Any weapon", count: 1, options: weapons(({ kind }) => kind !== "shield") },
  spells: { title: "Four spells", count: 4, options: keysOf(SPELLS) },
  sidearm: {
    title: "A one-handed weapon",
    count: 1,
    options: weapons(({ kind, hands }) => kind !== "shield" && hands === 1).filter((name) => name !== "Dagger"),
  },
  speciality: { title: "Best sage skill", count: 1, options: SAGE_SKILLS.filter((name) => name !== "Literacy") },
  /** The rules list no languages: these are suggestions, and any name will do. */
  languages: { title: "Three languages", count: 3, options: ["Dwarvish", "Elvish", "Goblin", "Trollish"] },
} satisfies Record<string, PickRule>;

export type PickId = keyof typeof PICKS;
export type Picks = Partial<Record<PickId, string[]>>;

/** What was picked, less anything that is not on offer. */
export function picked(picks: Picks, id: PickId): string[] {
  const { count, options }: PickRule = PICKS[id];
  return (picks[id] ?? []).filter((each) => id === "languages" || options.includes(each)).slice(0, count);
}

export const unpicked = (picks: Picks, ids: PickId[]): string[] =>
  ids
    .filter((id) => picked(picks, id).length < PICKS[id].count)
    .map((id) => `Still to choose: ${PICKS[id].title.toLowerCase()}.`);
