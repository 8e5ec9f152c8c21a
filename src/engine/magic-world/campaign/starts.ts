import { fill } from "../../core/fields.ts";
import { totalOf } from "../../core/figure.ts";
import { type ArmourName, newArmour } from "../content/armour.ts";
import { spellOf } from "../content/house-spells.ts";
import { newWeapon, usesOf, type WeaponName } from "../content/weapons.ts";
import type { Being, Character } from "../sheet/character.ts";
import { findSkill, SAGE_SKILLS, setSkill } from "../sheet/skills.ts";
import type { People, Profession } from "../sheet/vocabulary.ts";
import { learnSpell } from "./learning.ts";
import { type PickId, type Picks, picked } from "./picks.ts";
import { deliver } from "./shop.ts";

type Scores = Being["characteristics"];
type Percentages = Record<string, number>;

/** What a profession or a people begins with. */
export interface Start {
  about: string;
  picks: PickId[];
  armour?: ArmourName;
  horse?: true;
  /** It comes with INT x 1D100 Crowns. */
  money?: true;
  years?: number;
  teaches(scores: Scores, picks: Picks): { skills?: Percentages; weapons?: Percentages; spells?: Percentages };
}

const upToFive = (percentage: number): number => Math.ceil(percentage / 5) * 5;
const at = (chance: number, ...names: string[]): Percentages => fill(names, () => chance);

const warriorChance = ({ STR, CON, DEX }: Scores): number => upToFive(((STR + CON + DEX) * 5) / 3);
const rogueChance = ({ STR, CON, INT, POW, DEX }: Scores): number => upToFive(totalOf([STR, CON, INT, POW, DEX]));

const STEALTH = ["Listen", "Hide", "Spot Hidden Item", "Move Quietly"];

const roguery = (scores: Scores, weapons: string[]) => ({
  weapons: at(rogueChance(scores), ...weapons, "Dagger"),
  skills: {
    ...at(rogueChance(scores), "Jump", "Climb", ...STEALTH),
    ...at(scores.DEX * 5, "Cut Purse", "Fine Manipulation"),
  },
});

const sorcery = ({ INT }: Scores, picks: Picks) => ({
  skills: { Literacy: 50 },
  weapons: at(INT * 3, ...picked(picks, "sidearm"), "Dagger", "Staff"),
  spells: at(upToFive(INT * 3), ...picked(picks, "spells")),
});

const isLinguist = (picks: Picks): boolean => picked(picks, "speciality").includes("Linguist");

export const PROFESSION_STARTS: Record<Profession, Start> = {
  farm: { about: "Base skills, and no more", picks: [], teaches: () => ({}) },
  warrior: {
    about: "Three weapons, ring mail, a horse and money",
    picks: ["arms"],
    armour: "Ring mail",
    horse: true,
    money: true,
    years: 5,
    teaches: (scores, picks) => ({
      weapons: at(warriorChance(scores), ...picked(picks, "arms")),
      skills: { Jump: warriorChance(scores), Ride: scores.DEX * 5 },
    }),
  },
  rogue: {
    about: "Stealth, light fingers, two blades and money",
    picks: [],
    money: true,
    years: 5,
    teaches: (scores) => roguery(scores, ["Shortsword"]),
  },
  sage: {
    about: "Literacy, healing and five more kinds of learning",
    picks: ["speciality", "languages"],
    teaches({ INT }, picks) {
      const languages = isLinguist(picks) ? picked(picks, "languages").map((name) => `Language: ${name}`) : [];
      const best = at(INT * 5, "Literacy", ...picked(picks, "speciality"), ...languages);
      return { skills: { ...at(INT * 3, ...SAGE_SKILLS), ...best } };
    },
  },
  magician: { about: "Four spells, Literacy and three light arms", picks: ["spells", "sidearm"], teaches: sorcery },
};

export const PEOPLE_STARTS: Partial<Record<People, Start>> = {
  dwarf: {
    about: "Axe, shield and chain mail. Sees in the dark, and takes half from fire. Cannot ride or swim.",
    picks: [],
    armour: "Chain mail",
    teaches: (scores) => ({
      weapons: at(warriorChance(scores), "Battle axe", "Shield"),
      skills: { ...at(warriorChance(scores), "Climb", "Hide", "Spot Hidden Item", "Disarm Traps"), "Make Armour": 50 },
    }),
  },
  elf: {
    about: "A quiet archer and a born magician, who holds fewer spells in memory but has no skill cap.",
    picks: ["spells", "sidearm"],
    teaches(scores, picks) {
      const { skills, weapons, spells } = sorcery(scores, picks);
      return {
        weapons: { Bow: warriorChance(scores), ...weapons },
        skills: { ...skills, ...at(rogueChance(scores), ...STEALTH) },
        spells,
      };
    },
  },
  goblin: {
    about: "A rogue’s skills, and leather. Sees in the dark, but daylight halves every skill. Cannot ride or swim.",
    picks: ["weapon"],
    armour: "Leather",
    teaches: (scores, picks) => roguery(scores, picked(picks, "weapon")),
  },
  troll: {
    about: "Heavy mace, shield and a thick skin. Sees in the dark, and is hurt by sunlight.",
    picks: ["weapon"],
    teaches: (_, picks) => ({
      weapons: { ...at(40, ...picked(picks, "weapon")), ...at(50, "Heavy mace", "Shield") },
      skills: { Hide: 50 },
    }),
  },
};

export const picksOf = (start: Start, picks: Picks): PickId[] =>
  start.picks.filter((id) => id !== "languages" || isLinguist(picks));

/** Gives a start's percentages, which never lower higher ones, and its kit. The horse and the money need dice. */
export function applyStart(character: Character, start: Start, picks: Picks, newId: () => string): void {
  const { skills = {}, weapons = {}, spells = {} } = start.teaches(character.characteristics, picks);
  for (const [name, chance] of Object.entries(skills)) {
    setSkill(character, name, Math.max(chance, findSkill(character, name)?.chance ?? 0));
  }
  for (const [name, chance] of Object.entries(weapons)) {
    const weapon = newWeapon(name as WeaponName, "");
    for (const use of usesOf(weapon)) {
      setSkill(character, name, Math.max(chance, findSkill(character, name, use)?.chance ?? weapon.base), use);
    }
    if (!character.weapons.some(({ skill }) => skill === name)) deliver(character, { weapon }, newId());
  }
  for (const [id, chance] of Object.entries(spells)) learnSpell(character, id, spellOf(id).name, chance);
  if (start.armour) deliver(character, { armour: newArmour(start.armour, "") }, newId());
}
