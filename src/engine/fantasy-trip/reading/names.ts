import { keysOf } from "../../core/fields.ts";
import { nameFinder } from "../../reading/reading.ts";
import { ARMOUR, WEAPONS } from "../content/gear.ts";
import { LESSONS, lessonKey, levelIn, manaStaff } from "../content/lessons.ts";
import { RACES } from "../content/races.ts";
import type { Lesson } from "../content/schemas.ts";
import { type AbilityKind, CALLINGS } from "../content/vocabulary.ts";

// The listed things, found by the names that people write for them.

function finder<Thing extends { name: string }>(things: readonly Thing[], aliases?: Record<string, string>) {
  const find = nameFinder(
    things.map(({ name }) => name),
    aliases,
  );
  return (written: string): Thing | undefined => {
    const name = find(written);
    return things.find((thing) => thing.name === name);
  };
}

export const findWeapon = finder(WEAPONS, { "2-handed sword": "Two-handed sword" });
export const findArmour = finder(ARMOUR, { Chain: "Chainmail", "Plate mail": "Plate" });

export const findOrigin = nameFinder([...keysOf(RACES), ...CALLINGS, "barbarian"], {
  hero: "fighter",
  warrior: "fighter",
  dwarven: "Dwarf",
  elven: "Elf",
  "reptile man": "Reptile Men",
  snakeman: "Snakemen",
});

const BY_KEY = new Map(LESSONS.map((lesson) => [`${lesson.kind} ${lessonKey(lesson.name)}`, lesson]));
const findSpelling = nameFinder(
  LESSONS.map(({ name }) => name),
  { Staff: "Staff1" },
);

export function findLesson(kind: AbilityKind, written: string): Lesson | undefined {
  if (written.length > 60) return undefined;
  const level = levelIn({ kind, name: written }, "ManaStaff");
  return level ? manaStaff(level) : BY_KEY.get(`${kind} ${lessonKey(findSpelling(written) ?? written)}`);
}
