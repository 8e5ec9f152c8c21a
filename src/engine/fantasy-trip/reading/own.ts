import { keysOf } from "../../core/fields.ts";
import { capitalised } from "../../core/words.ts";
import { withKept } from "../../packs/pack.ts";
import { namedFacts, numberIn } from "../../reading/own-text.ts";
import { blankReading, type OwnText, type Reading } from "../../reading/reading.ts";
import { oneDash } from "../../reading/tidy.ts";
import { attacksOf } from "../combat/attack.ts";
import { BARE_HANDS, damageOf, damageText } from "../combat/weapon-damage.ts";
import type { HouseEntry } from "../content/entries.ts";
import { stockArmour } from "../content/gear.ts";
import { traitsOf } from "../content/race-text.ts";
import { RACES, raceOf } from "../content/races.ts";
import { type Lesson, MOST } from "../content/schemas.ts";
import { ABILITY_KINDS, type AbilityKind, ATTRIBUTES, OUTDOOR_TALENTS } from "../content/vocabulary.ts";
import { keepUsed } from "../house/keeping.ts";
import { hasTalent, plainSlots } from "../sheet/abilities.ts";
import type { Character } from "../sheet/character.ts";
import { hitsStopped } from "../sheet/derived.ts";
import { grantsOf, newCharacter } from "../sheet/origins.ts";
import { isSameDamage, readDamage, setWholeDamage, teach, weaponNamed } from "./fitting.ts";
import { findArmour, type Names } from "./names.ts";
import { houseFigures, houseRace } from "./own-house.ts";
import { readRulings } from "./own-rulings.ts";

// Reads back what reference/stat-block.ts writes. A figure that an effect has changed is taken as it is without it.

export const LIST_OF = { talent: "skills", spell: "spells", language: "languages" } as const;

const LESSON = / IQ \d{1,3} · /i;
const LESSON_FIGURES = /^(?:free|\d+ slots?|[\d+/–-]+ ST|\S+ for each ST)$/i;
const NOTED = /^IQ \d+(?: · (?:free|\d+ slots?|[\d+/–-]+ ST|\S+ for each ST)){1,3} · (?!free$|\S+ for each ST$)/i;
const ATTACK =
  / (?:[\dd+−-]{1,12}(?: \(now [\dd+−-]{1,12}\))?(?: and \S{1,12} occult)?, \d{1,2} dice against |(?:broken|lost)$)/i;

function readLesson(sheet: Character, kind: AbilityKind, name: string, value: string, names: Names): void {
  const parts = value.split(" · ").slice(1);
  const noteAt = parts.findIndex((part) => !LESSON_FIGURES.test(part));
  const figures = oneDash(parts.slice(0, noteAt < 0 ? undefined : noteAt).join(" · "));
  const lesson: Lesson = { slots: 1, ...names.lesson(kind, name), kind, name, iq: numberIn(value, /(\d+)/) || 1 };
  const [, cost, more, most, upkeep] = /^(\d{1,6})(\+)?(?:-(\d{1,3}))?(?:\/(\d{1,6}))? ST/i.exec(figures) ?? [];
  if (cost) Object.assign(lesson, { cost: +cost, variable: more ? true : undefined, upkeep: upkeep && +upkeep });
  if (cost) lesson.missile = most ? (readDamage(/(\S+) for each/i.exec(figures)?.[1] ?? "")?.adds ?? 0) : undefined;
  if (most && +most > 0 && +most !== 3) lesson.mostST = +most;
  const slots = numberIn(figures, /(\d{1,3}) slot/i);
  // Sword is written with the slots that it took, which Knife lowers.
  if (slots && plainSlots(sheet, lesson) !== slots)
    lesson.slots = Math.min(MOST, slots + (plainSlots(sheet, { ...lesson, slots: 2 }) < 2 ? 1 : 0));
  if (noteAt >= 0) Object.assign(lesson, houseFigures(lesson, parts.slice(noteAt)));
  Object.assign(teach(sheet, lesson), lesson, { free: /free/i.test(figures) || undefined });
}

function readAttack(sheet: Character, reading: Reading, name: string, value: string, names: Names): void {
  const text = oneDash(value);
  const damage = readDamage(text.split(/[ ,]/)[0] ?? "");
  reading.weapons.push({ name, ...(damage && { damage: oneDash(damageText(damage)) }) });
  const weight = numberIn(text, /· (\d{1,6}(?:\.\d{1,20})?) lb/i);
  if (damage && weight === undefined) {
    const natural = attacksOf({ ...sheet, weapons: [] }).find((each) => each.name.toLowerCase() === name.toLowerCase());
    const worked = natural && damageOf(sheet, natural);
    if (worked && isSameDamage(worked, damage)) return;
    if (natural?.id === BARE_HANDS) {
      sheet.hands = damage;
      sheet.hands = { dice: damage.dice, adds: 2 * damage.adds - damageOf(sheet, natural).adds };
      return;
    }
  }
  const weapon = { ...weaponNamed(names, name, `weapon ${sheet.weapons.length}`), name };
  sheet.weapons.push(weapon);
  if (!damage) return void Object.assign(weapon, { mishap: /lost/i.test(text) ? "lost" : "broken" });
  Object.assign(weapon, {
    minimum: numberIn(text, /· ST (\d{1,6})/i) ?? 0,
    weight: weight ?? 0,
    twoHanded: /· two hands/i.test(text),
    secondHand: numberIn(text, /· [+-](\d{1,6}) in /i),
    ammunition: numberIn(text, /· ammunition (\d{1,9})/i),
    occult: / occult,/i.test(text) || undefined,
  });
  const isUntrained = (numberIn(text, /, (\d+) dice/i) ?? 0) > 3;
  if (isUntrained !== (!!weapon.talent && !hasTalent(sheet, weapon.talent))) weapon.talent = isUntrained ? name : "";
  setWholeDamage(sheet, weapon, damage);
}

function readGear(sheet: Character, reading: Reading, facts: string[]): void {
  const own = facts.filter((fact) => !/^Load [\d.]+ lb · |^Money \$\d+$/i.test(fact));
  sheet.money = numberIn(facts.slice(-2).join(), /Money \$(\d{1,15})/i) ?? 0;
  const gear = namedFacts(
    own,
    / (?:stops \d{1,6}(?: \(\d{1,6} by magic\))? · |\d{1,9} × [\d.]{1,24} lb$)/i,
    reading.unread,
  );
  for (const [i, [name, written]] of gear.entries()) {
    const [id, value] = [`gear ${i}`, oneDash(written)];
    const figure = (pattern: RegExp) => numberIn(value, pattern) ?? 0;
    const [stops, weight] = [numberIn(value, /^stops (\d+)/i), figure(/ (\d{1,9}(?:\.\d{1,20})?) lb/i)];
    if (stops === undefined) {
      sheet.items.push({ id, name, quantity: figure(/(\d+)/), weight });
      reading.gear.push({ name });
      continue;
    }
    const magic = Math.min(stops, figure(/\((\d+) by/));
    const piece = stockArmour(name, stops - magic, figure(/DX (-?\d{1,6})/i), weight, figure(/MA (\d{1,6})/i));
    const ready = !/stowed$/i.test(value);
    const extra = !piece.shield && !findArmour(name) && sheet.armour.some((each) => each.ready && !each.shield);
    sheet.armour.push({ ...piece, id, magic, ready, ...(extra && { extra }) });
    reading.armour.push({ name, stops });
  }
}

function readNature(sheet: Character, reading: Reading, facts: string[]): void {
  const race = raceOf(sheet);
  const usual = [race.name, ...traitsOf(race, sheet.house)].join(" ").toLowerCase();
  for (const fact of facts) {
    const text = oneDash(fact);
    if (/^Werewolf /i.test(text)) {
      Object.assign(sheet, { werewolf: true, inBeastForm: /^Werewolf now/i.test(text) });
      for (const name of ATTRIBUTES)
        sheet.beastShifts[name] = numberIn(text, new RegExp(` ${name} ([+-]\\d{1,6})`, "i")) ?? 0;
    } else if (/^Zombie ST \d/i.test(text)) sheet.livingST = numberIn(text, /(\d{1,6})/) ?? 0;
    else if (
      !/hide stops \d+$/i.test(text) &&
      !usual.includes(fact.toLowerCase().replace(`${race.name.toLowerCase()} `, ""))
    )
      reading.unread.push(fact);
  }
}

export function readOwn(
  { title, subtitle, facts, rest }: OwnText,
  names: Names,
): { reading: Reading; sheet: Character } {
  const reading = { ...blankReading("fantasy-trip"), name: title };
  const [, people = "", barbarian, calling = ""] = /^(.*?) (barbarian )?(fighter|wizard) · /i.exec(subtitle) ?? [];
  const race = keysOf(RACES).find((each) => each.toLowerCase() === people.toLowerCase());
  const sheet = newCharacter(title, race, /wizard/i.test(calling) ? "wizard" : "fighter");
  reading.origins = [...(race ? [race] : []), sheet.calling];
  const nature = facts("Nature");
  sheet.house = names.house;
  if (!race && people) {
    const traits = nature.filter((fact) => !/^(Werewolf (now )?in|Zombie ST) /i.test(fact));
    const own = traits.map((fact, i) => (i === 0 ? fact.slice(people.length + 1) : fact));
    const entry = names.houseRace(people) ?? houseRace(people.slice(0, 80), own);
    Object.assign(sheet, { house: withKept<HouseEntry>({ house: [entry] }, names.house), houseRace: entry.id });
  }
  const granted = grantsOf(sheet);
  sheet.abilities = [];

  const attribute = (name: string) =>
    numberIn(`; ${facts("Attributes").join("; ")}`, new RegExp(`; ${name} (\\d{1,3})`, "i"));
  for (const name of ATTRIBUTES) {
    const score = attribute(name);
    if (score !== undefined) reading.scores[name] = sheet.attributes[name] = score;
  }
  if (attribute("Base MA") !== undefined) reading.scores.MA = sheet.move = attribute("Base MA") ?? 0;
  readNature(sheet, reading, nature);

  for (const kind of ABILITY_KINDS) {
    const lessons = namedFacts(facts(`${capitalised(kind)}s`), LESSON, reading.unread, NOTED);
    // Twice, since what Sword took depends on a Knife that may come after it.
    for (const [name, value] of [...lessons, ...lessons.filter(([name]) => /^sword$/i.test(name))])
      readLesson(sheet, kind, name, value, names);
    reading[LIST_OF[kind]] = lessons.map(([name]) => ({ name }));
  }
  const isFree = (name: string) => sheet.abilities.some((each) => each.free && each.name === name);
  if (barbarian) sheet.upbringing = OUTDOOR_TALENTS.find(isFree) ?? OUTDOOR_TALENTS[0];
  // What a race or class gives is known by its id, so that a change of either takes it back.
  for (const ability of sheet.abilities) {
    const isGrant = granted.some(({ name }) => name === ability.name) || ability.name === sheet.upbringing;
    if (ability.free && isGrant) ability.id = ability.entryId ?? ability.id.slice(ability.kind.length + 1);
  }

  readGear(sheet, reading, facts("Gear"));
  const atRest = { ...sheet, inBeastForm: false };
  sheet.hide = atRest.hide = Math.max(0, (attribute("Hits stopped") ?? 0) - hitsStopped({ ...atRest, hide: 0 }).value);
  for (const [name, value] of namedFacts(facts("Attacks"), ATTACK, reading.unread)) {
    if (!/^(Occult strike|Staff Blast)$/i.test(name)) readAttack(atRest, reading, name, value, names);
    else if (/· 0 ST/i.test(value)) sheet.rulings.strikeCost = 0;
  }
  sheet.hands = atRest.hands;

  const [condition = "", ...effects] = facts("Condition")
    .join("; ")
    .split(/; Effects /i);
  const figure = (name: string) => numberIn(condition, new RegExp(`${name} (\\d{1,9})`, "i")) ?? 0;
  Object.assign(sheet, { wounds: figure("Wounds"), fatigue: figure("Fatigue"), charge: figure("holding") });
  if (!/; Staff /i.test(condition) && sheet.abilities.some(({ id }) => id === "spell staff1")) sheet.staff = "lost";
  if (effects.length > 0) reading.unread.push(`Effects: ${effects.join("; ")}`);

  const experience = facts("Experience").join("; ");
  const xp = (name: string) => numberIn(experience, new RegExp(`${name} XP ([−-]?\\d[\\d,]{0,14})`, "i")) ?? 0;
  if (xp("Unspent")) sheet.ledger = [{ id: "brought-forward", name: "Brought forward", xp: xp("Unspent"), parts: [] }];
  if (xp("Lifetime") > xp("Unspent")) sheet.earlierXp = xp("Lifetime") - xp("Unspent");
  readRulings(sheet, oneDash(condition), facts("Table rules"), experience);
  reading.unread.push(...rest);
  keepUsed(sheet);
  return { reading, sheet };
}
