import type { Dialect } from "../../reading/reading.ts";
import { oneDash } from "../../reading/tidy.ts";
import { damageText } from "../combat/weapon-damage.ts";
import type { Character } from "../sheet/character.ts";
import { readDamage } from "./fitting.ts";
import { findArmour, findLesson, findOrigin, findWeapon } from "./names.ts";
import { readOwn } from "./own.ts";

const FINDERS: Record<string, (name: string) => string | undefined> = {
  weapons: (name) => findWeapon(name)?.name,
  armour: (name) => findArmour(name)?.name,
  skills: (name) => findLesson("talent", name)?.name,
  spells: (name) => findLesson("spell", name)?.name,
  languages: (name) => findLesson("language", name)?.name,
  origins: findOrigin,
};

export const dialect: Dialect<Character> = {
  game: "fantasy-trip",
  scores: { ST: "st|str|strength", DX: "dx|dex|dexterity", IQ: "iq|intelligence", MA: "ma|movement\\sallowance" },
  figures: {
    adjustedDX: "adj(?:usted|\\.)?\\s?dx",
    hitsStopped: "hits\\sstopped",
    move: "move(?:ment)?(?!\\sallowance)",
    age: "aged?",
  },
  percentile: false,
  dice(text) {
    const damage = readDamage(text);
    return damage?.dice ? oneDash(damageText(damage)) : undefined;
  },
  listed: (list, name) => FINDERS[list]?.(name),
  own: {
    subtitle: /(?:fighter|wizard) · The Fantasy Trip$/i,
    sections: [
      ...["Attributes", "Condition", "Nature", "Attacks", "Talents", "Spells", "Languages", "Gear"],
      ...["Experience", "Table rules"],
    ],
    last: "Experience",
    read: readOwn,
  },
};
