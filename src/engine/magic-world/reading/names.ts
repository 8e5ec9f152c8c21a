import { keysOf } from "../../core/fields.ts";
import { nameKey } from "../../core/words.ts";
import { nameFinder } from "../../reading/reading.ts";
import { ARMOUR } from "../content/armour.ts";
import { SPELLS } from "../content/spells.ts";
import { WEAPONS } from "../content/weapons.ts";
import { NAMED_ROLLS } from "../sheet/chances.ts";
import { BASE_SKILLS } from "../sheet/skills.ts";
import { PEOPLES, PROFESSIONS } from "../sheet/vocabulary.ts";

// The listed things, found by the names that people write for them.

export const findWeapon = nameFinder(keysOf(WEAPONS));
export const findArmour = nameFinder(keysOf(ARMOUR), { Chain: "Chain mail", "Plate mail": "Plate" });
export const findSkillName = nameFinder([...Object.keys(BASE_SKILLS), ...keysOf(NAMED_ROLLS)]);

export const findOrigin = nameFinder([...PEOPLES, ...PROFESSIONS], {
  farmhand: "farm",
  farmer: "farm",
  dwarven: "dwarf",
  elven: "elf",
  sorcerer: "magician",
});

/** A spell is known by its whole name, and by that of each form: "Heal" is Heal/Wound. */
const SPELL_NAMES = keysOf(SPELLS).flatMap((id) =>
  [SPELLS[id], ...SPELLS[id].forms].map(({ name }) => [name, id] as const),
);
export const findSpellName = nameFinder(SPELL_NAMES.map(([name]) => name));
export const findSpellId = nameFinder([], Object.fromEntries(SPELL_NAMES));

export const spellIdFor = (name: string): string => findSpellId(name) ?? `own:${nameKey(name)}`;
