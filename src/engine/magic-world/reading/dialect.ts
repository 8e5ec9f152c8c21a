import type { Dialect } from "../../reading/reading.ts";
import type { Character } from "../sheet/character.ts";
import { readDice } from "./fitting.ts";
import { findArmour, findOrigin, findSkillName, findSpellName, findWeapon } from "./names.ts";
import { readOwn } from "./own.ts";

const FINDERS: Record<string, (name: string) => string | undefined> = {
  weapons: findWeapon,
  skills: findSkillName,
  spells: findSpellName,
  armour: findArmour,
  origins: findOrigin,
};

export const dialect: Dialect<Character> = {
  game: "magic-world",
  scores: {
    STR: "str(?:ength)?",
    CON: "con(?:stitution)?",
    SIZ: "size?",
    INT: "int(?:elligence)?",
    POW: "pow(?:er)?",
    DEX: "dex(?:terity)?",
    CHA: "cha(?:risma)?",
  },
  figures: { hitPoints: "hit\\s?(?:points|pts)|hp", move: "mov(?:ement|e)?", age: "aged?" },
  percentile: true,
  dice: readDice,
  listed: (list, name) => FINDERS[list]?.(name),
  own: {
    subtitle: /^Magic World · .*, aged \d+$/i,
    sections: [
      ...["Characteristics", "Derived", "Weapons", "Spells", "Skills", "Gear", "Purse"],
      ...["House content", "Creatures", "Effects, not counted above"],
    ],
    last: "Purse",
    read: readOwn,
  },
};
