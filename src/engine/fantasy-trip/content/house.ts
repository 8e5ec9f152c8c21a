import { copyOf } from "../../core/action.ts";
import { ofType } from "../../packs/pack.ts";
import type { Entries, EntryOf, HouseEntry } from "./entries.ts";
import { type Stock, WEAPONS } from "./gear.ts";
import { LANGUAGE_IQ, LESSONS, lessonKey, listedLesson } from "./lessons.ts";
import { type Race, tongueOf } from "./races.ts";
import type { Lesson, Weapon } from "./schemas.ts";
import { PLAIN_CREATURE } from "./spells.ts";

// Entries, made into the same shapes as the listed things, so that no rule has to tell them apart.

type LessonEntry = EntryOf<"talent" | "spell">;

const isLesson = (entry: HouseEntry): entry is LessonEntry => entry.type === "talent" || entry.type === "spell";

const lessonEntry = (house: Entries, id: string) =>
  house.find((entry): entry is LessonEntry => entry.id === id && isLesson(entry));

/** Undefined for a lesson that has been taken out of the pack. */
export const nameOfLesson = (house: Entries, reference?: string): string | undefined =>
  reference && (lessonEntry(house, reference) ?? listedLesson(reference))?.name;

function castingOf(spell: EntryOf<"spell">): Partial<Lesson> {
  const { form, cost, upkeep, variable, elsewhere = false, impacts = [] } = spell;
  if (form === "missile") return { cost: 1, missile: spell.adds ?? 0, mostST: spell.mostST };
  const paid = { cost, upkeep, variable, elsewhere };
  const summons = { ...PLAIN_CREATURE, ...spell.summons };
  if (form === "summoning") return { ...paid, working: { reach: "place", impacts: [], summons } };
  // The caster picks among several by name.
  const named = impacts.map((impact, i) => (impacts.length > 1 ? { name: `Way ${i + 1}`, ...impact } : impact));
  return { ...paid, working: { reach: form, impacts: named } };
}

export function lessonOf(house: Entries, entry: LessonEntry): Lesson {
  const { id, type, name, iq, needs, countsAs, note } = entry;
  const after = nameOfLesson(house, needs?.after);
  const shared = { entryId: id, kind: type, name, iq, slots: 1, needs: { ...needs, after }, countsAs, note };
  if (entry.type === "spell") return copyOf({ ...shared, ...castingOf(entry) });
  const knack = { ...entry.knack, weapon: nameOfLesson(house, entry.knack?.weapon) };
  return copyOf({ ...shared, slots: entry.slots, knack });
}

export function findLesson(house: Entries, reference: string): Lesson | undefined {
  const entry = lessonEntry(house, reference);
  return entry ? lessonOf(house, entry) : listedLesson(reference);
}

const LANGUAGES = new Map(LESSONS.flatMap((each) => (each.kind === "language" ? [[lessonKey(each.name), each]] : [])));

export function languageOf(race: Race): Lesson {
  const name = tongueOf(race);
  return { kind: "language", name, iq: LANGUAGE_IQ, slots: race.tongueSlots ?? 3, ...LANGUAGES.get(lessonKey(name)) };
}

/** The house talents and spells, and the languages that only house races speak. */
export function houseLessons(house: Entries = []): Lesson[] {
  const spoken = new Map(ofType(house, "race").map((race) => [lessonKey(tongueOf(race)), languageOf(race)]));
  const languages = [...spoken].flatMap(([key, language]) => (LANGUAGES.has(key) ? [] : language));
  return [...house.filter(isLesson).map((entry) => lessonOf(house, entry)), ...languages];
}

export function weaponOf(house: Entries, entry: EntryOf<"weapon">): Stock<Weapon> {
  const { id, type: _type, revision: _revision, note: _note, talent, ...figures } = entry;
  return { ...figures, entryId: id, talent: nameOfLesson(house, talent) ?? "" };
}

/** All that can be bought, the table's own first. */
export const weaponsIn = (house: Entries = []): Stock<Weapon>[] => [
  ...ofType(house, "weapon").map((entry) => weaponOf(house, entry)),
  ...WEAPONS,
];

/** Whatever else an entry names. */
export function referencesOf(entry: HouseEntry): (string | undefined)[] {
  switch (entry.type) {
    case "talent":
      return [entry.needs?.after, entry.knack?.weapon];
    case "spell":
      return [entry.needs?.after];
    case "race":
      return entry.gifts ?? [];
    case "weapon":
      return [entry.talent];
    default:
      return [];
  }
}
