import { copyOf } from "../../core/action.ts";
import { keysOf } from "../../core/fields.ts";
import { RACES, tongueOf } from "./races.ts";
import type { Knack, Lesson, Needs } from "./schemas.ts";
import { LISTED_SPELLS } from "./spells.ts";
import type { Working } from "./working.ts";

/** All that tells one lesson from another: a spell and a talent may share a name. */
export type LessonTitle = Pick<Lesson, "kind" | "name" | "countsAs">;

const NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

const plainKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/(\s|-|staff)([ivx]+)\s*$/, (all, before, numeral) =>
      NUMERALS.includes(numeral) ? before + (NUMERALS.indexOf(numeral) + 1) : all,
    )
    .replace(/[\s'’-]/g, "");

/** The damage that each rank of skill with a weapon adds. */
const RANKS = { expertise: 1, mastery: 2 };

/** What tells one weapon talent from another: "Axes" and "Ax/Mace" are the same. */
export const weaponKey = (talent: string): string =>
  talent
    .toLowerCase()
    .replace(/\b(weapons?|in|of|with|the)\b|[^\p{L}\d]/gu, "")
    .replace(/s$/, "")
    .replace(/^(axe?s?|mace|axe?s?mace)$/, "axmace")
    .replace(/^polearm$/, "pole");

/** Reads a name such as "Sword Expertise" or "Weapon Mastery (Bow)". `weapon` is a `weaponKey`. */
export function weaponSkillIn(name: string): { weapon: string; adds: number } | undefined {
  const rank = keysOf(RANKS).find((each) => name.toLowerCase().includes(each));
  return rank && { weapon: weaponKey(name.toLowerCase().replace(rank, " ")), adds: RANKS[rank] };
}

/** Rules find a name however it was typed: "Staff II" is Staff2, and "Bow Mastery" is Weapon Mastery (Bow). */
export function lessonKey(name: string): string {
  const skill = weaponSkillIn(name);
  return skill ? `${skill.weapon}+${skill.adds}` : plainKey(name);
}

export const STAFF_FAMILIES = ["Staff", "ManaStaff"] as const;
export type StaffFamily = (typeof STAFF_FAMILIES)[number];

export const SORCERERS_TONGUE = "Sorcerers’ Tongue";
export const LANGUAGE_IQ = 7;

export const WEAPON_TALENTS = ["Knife", "Sword", "Ax/Mace", "Quarterstaff", "Pole Weapons", "Bow", "Crossbow"];
export const expertiseIn = (talent: string): string => `Weapon Expertise (${talent})`;
export const masteryOf = (talent: string): string => `Weapon Mastery (${talent})`;
const forEachWeapon = <Value>(name: (talent: string) => string, value: (talent: string) => Value) =>
  Object.fromEntries(WEAPON_TALENTS.map((talent) => [name(talent), value(talent)]));

/** Slots, by IQ level. */
const TALENTS: Record<number, Record<string, number>> = {
  7: {
    "Ax/Mace": 2,
    Bow: 2,
    Brawling: 1,
    Carousing: 1,
    Crossbow: 1,
    Knife: 1,
    "Pole Weapons": 2,
    Shield: 1,
    Sword: 2,
  },
  8: {
    Boating: 1,
    Horsemanship: 1,
    Literacy: 1,
    Quarterstaff: 1,
    "Quick-Draw": 1,
    Running: 2,
    Swimming: 1,
    "Thrown Weapons": 2,
  },
  9: {
    Alertness: 2,
    Charisma: 2,
    Climbing: 1,
    "Missile Weapons": 1,
    "Recognize Value": 1,
    "Silent Movement": 2,
    Toughness: 2,
    "Toughness II": 2,
  },
  10: { Acrobatics: 2, Diplomacy: 1, Naturalist: 2, "Shield Expertise": 2, Tracking: 1, "Unarmed Combat I": 1 },
  11: {
    "Detect Lies": 2,
    Fencer: 3,
    Physicker: 2,
    Tactics: 1,
    "Two Weapons": 2,
    ...forEachWeapon(expertiseIn, () => 3),
  },
  13: { Mathematician: 2, ...forEachWeapon(masteryOf, () => 3) },
  14: { Alchemy: 3, "Master Physicker": 2 },
};

const kept = (cost: number) => ({ cost, upkeep: 1 });
const missile = (adds: number) => ({ cost: 1, missile: adds });
const variable = { cost: 1, variable: true };

/** ST to cast, by IQ level. */
const SPELLS: Record<number, Record<string, number | Partial<Lesson>>> = {
  8: {
    Blur: kept(1),
    "Detect Magic": 1,
    "Drop Weapon": 1,
    Image: 1,
    Light: 1,
    "Magic Fist": missile(-2),
    "Slow Movement": 2,
    Staff1: 5,
  },
  9: { Aid: variable, Avert: kept(2), Clumsiness: variable, Confusion: variable, Fire: 1, "Summon Wolf": kept(2) },
  10: { Dazzle: 3, Shadow: 1, "Shock Shield": kept(2), "Speed Movement": 2, "Summon Myrmidon": kept(2), Trip: 2 },
  11: {
    "Control Animal": kept(2),
    "Create Wall": 2,
    Illusion: 2,
    "Reverse Missiles": kept(2),
    Rope: 2,
    Sleep: 3,
    "Summon Bear": kept(4),
    Staff2: 5,
  },
  12: { Blast: 2, "Break Weapon": 3, Fireball: missile(-1), Freeze: 4, Invisibility: kept(3), "Mage Sight": kept(2) },
  13: {
    "Control Person": kept(3),
    Flight: kept(3),
    "Stone Flesh": kept(2),
    Stop: 3,
    "Summon Gargoyle": kept(4),
    Staff3: 5,
  },
  14: { "Dispel Illusions": 5, Lightning: missile(0), "Spell Shield": kept(3), "Summon Giant": kept(4) },
  15: { "Iron Flesh": kept(3), Teleport: variable, Staff4: 5 },
  17: { Staff5: 5 },
};

const TWO_SLOT_TONGUES = ["Bugbear", "Centaur", "Gargoyle", "Reptile Men", "Bear People"];
const ONE_SLOT_TONGUES = ["Prootwaddle", "Giant", "Ogre", "Troll"];
const TONGUES = new Set([...Object.values(RACES).map(tongueOf), "Dragon", ...TWO_SLOT_TONGUES, ...ONE_SLOT_TONGUES]);
const slotsOfTongue = (name: string) => (ONE_SLOT_TONGUES.includes(name) ? 1 : TWO_SLOT_TONGUES.includes(name) ? 2 : 3);
const language = (name: string, iq: number): Lesson => ({ kind: "language", name, iq, slots: slotsOfTongue(name) });

function byLevel<Value>(table: Record<number, Record<string, Value>>, more: (value: Value) => Partial<Lesson>) {
  return Object.entries(table).flatMap(([iq, row]) =>
    Object.entries(row).map(([name, value]): Lesson => ({ kind: "spell", name, iq: +iq, slots: 1, ...more(value) })),
  );
}

const LISTED = new Map(Object.entries(LISTED_SPELLS).map(([name, listing]) => [lessonKey(name), listing]));

export const listedSpell = (name: string) => LISTED.get(lessonKey(name));

function withWorking(spell: Lesson): Lesson {
  const working = listedSpell(spell.name)?.[1];
  return working ? { ...spell, working } : spell;
}

/** A spell with no figures at all is taken to be on its caster if it is kept up, and otherwise on nobody. */
export const workingOf = (spell: Lesson): Working =>
  spell.working ?? listedSpell(spell.name)?.[1] ?? { reach: spell.upkeep ? "friend" : "place", impacts: [] };

/** The starter lists, but for ManaStaff, whose levels have no end. */
export const LESSONS: readonly Lesson[] = [
  ...byLevel(TALENTS, (slots) => ({ kind: "talent", slots })),
  ...byLevel(SPELLS, (cost) => (typeof cost === "number" ? { cost } : cost)).map(withWorking),
  ...[...TONGUES].map((name) => language(name, LANGUAGE_IQ)),
  ...["High Elvish", "Old Dwarvish", SORCERERS_TONGUE].map((name) => language(name, 12)),
];

export function manaStaff(level: number): Lesson {
  return { kind: "spell", name: `ManaStaff ${level}`, iq: 11, slots: 1, cost: 5 };
}

/** The level in the name of a Staff or ManaStaff spell, or 0 for anything else. */
export function levelIn({ kind, name, countsAs }: LessonTitle, family: StaffFamily): number {
  if (kind !== "spell") return 0;
  const [, stem, level] = /^(\D+)(\d{0,2})$/.exec(lessonKey(countsAs ?? name)) ?? [];
  return stem === family.toLowerCase() ? +(level || 1) : 0;
}

export const isStaffSpell = (lesson: LessonTitle): boolean => STAFF_FAMILIES.some((family) => levelIn(lesson, family));

export const isNeverOnCaster = ({ name, elsewhere }: Lesson): boolean =>
  elsewhere ?? /^(summon|control|avert)/.test(lessonKey(name));

export function listedLesson(name: string): Lesson | undefined {
  const level = levelIn({ kind: "spell", name }, "ManaStaff");
  const lesson = level ? manaStaff(level) : LESSONS.find((each) => each.name === name);
  return lesson && copyOf(lesson);
}

export function lessonNamed(name: string): Lesson {
  const lesson = listedLesson(name);
  if (!lesson) throw new RangeError(`${name} is not on the starter lists.`);
  return lesson;
}

const NEEDS = new Map(
  Object.entries<Needs>({
    Toughness: { ST: 12 },
    "Toughness II": { after: "Toughness", ST: 14 },
    Acrobatics: { DX: 12 },
    "Shield Expertise": { after: "Shield" },
    Fencer: { after: "Sword", DX: 12 },
    "Two Weapons": { DX: 11 },
    Mathematician: { after: "Literacy" },
    "Master Physicker": { after: "Physicker" },
    ...forEachWeapon(expertiseIn, (after) => ({ after, DX: 12 })),
    ...forEachWeapon(masteryOf, (talent) => ({ after: expertiseIn(talent), DX: 14 })),
  }).map(([name, needs]) => [lessonKey(name), needs]),
);

export function needsOf(lesson: Lesson): Needs & { IQ: number } {
  const { kind, name, iq, needs } = lesson;
  if (needs) return { IQ: iq, ...needs };
  const [staff, mana] = [levelIn(lesson, "Staff"), levelIn(lesson, "ManaStaff")];
  if (mana) return { IQ: iq, after: mana > 1 ? manaStaff(mana - 1).name : "Staff2" };
  if (staff > 1 && staff <= 5) return { IQ: iq, after: `Staff${staff - 1}` };
  return { IQ: iq, ...(kind === "talent" && NEEDS.get(lessonKey(name))) };
}

const scholarly = { scholarly: true };

const KNACKS = new Map(
  Object.entries<Knack>({
    Toughness: { stops: 1 },
    "Toughness II": { stops: 2 },
    Running: { MA: 2 },
    Brawling: { hands: 1 },
    Sword: { knifeHelps: true },
    Literacy: scholarly,
    Alchemy: scholarly,
    Mathematician: scholarly,
  }).map(([name, knack]) => [lessonKey(name), knack]),
);

const NO_KNACK: Knack = {};

/** What a talent does. For one with no figures of its own, its name decides. */
export function knackOf({ kind, name, knack }: Lesson): Knack {
  if (knack || kind !== "talent") return knack ?? NO_KNACK;
  if (!/expert|master|fencer/i.test(name)) return KNACKS.get(plainKey(name)) ?? NO_KNACK;
  const skill = weaponSkillIn(name);
  return { advanced: true, weapon: skill?.weapon, damage: skill?.adds };
}
