import { keysOf } from "../../core/fields.ts";
import { diceFault } from "../../dice/notation.ts";
import { namedFacts, numberIn } from "../../reading/own-text.ts";
import { blankReading, type OwnText, type Reading } from "../../reading/reading.ts";
import { oneDash } from "../../reading/tidy.ts";
import { armourFigures } from "../content/armour.ts";
import { holding } from "../content/house-spells.ts";
import { newCharacter, newItem } from "../content/peoples.ts";
import { NAMED_ROLLS, namedChance } from "../sheet/chances.ts";
import type { Character, Item, Weapon } from "../sheet/character.ts";
import { armourPoints } from "../sheet/derived.ts";
import { keepUsed } from "../sheet/keeping.ts";
import { setSkill } from "../sheet/skills.ts";
import { usualEnc } from "../sheet/stat-block.ts";
import { CHARACTERISTICS } from "../sheet/vocabulary.ts";
import { lessFlame, setDodge, setHitPoints, setWholeDamage, takeUp, weaponNamed } from "./fitting.ts";
import { type Names, spellIdFor } from "./names.ts";
import { readOrigins } from "./own-origins.ts";

// Reads back what sheet/stat-block.ts writes.

/** Takes the enchantment, ENC and place off the end of a fact, and gives what is left of it. */
function readCarried(thing: Pick<Item, "name" | "enc" | "place" | "magic">, fact: string, names: Names): string {
  let text = fact;
  const cut = (pattern: RegExp) => {
    const match = pattern.exec(text.slice(-80));
    if (match) text = text.slice(0, -match[0].length);
    return match;
  };
  if (cut(/,? not worn$/i)) thing.place = "stowed";
  if (cut(/,? left behind$/i)) thing.place = "left";
  thing.enc = +(cut(/,? ENC (\d{1,6}(?:\.\d{1,20})?)$/i)?.[1] ?? thing.enc);
  for (;;) {
    const words = text.slice(-80).split(" ");
    const level = +(/^[1-9]\d?$/.exec(words.pop() ?? "")?.[0] ?? 0);
    // A thing's own name comes before its spells, so they cannot be all of the words.
    const endings = level ? words.slice(1).map((_, i) => words.slice(i + 1).join(" ")) : [];
    const name = endings.find((each) => /^[^ ,][^,]*$/.test(each) && names.spell(each));
    const spell = name && names.spell(name);
    if (!spell) return text;
    text = text.slice(0, -` ${name} ${level}`.length).replace(/,$/, "");
    thing.magic ??= { type: /potion/i.test(text) ? "potion" : "artifact", powers: [] };
    thing.magic.powers.unshift(holding(spell, level));
  }
}

const WEAPON_PART = /^(?:(?:attack|parry|HP|POW|stops|ammunition) -?\d.*|\d+ m|impales|knockdown|broken|)$/i;

function readWeapon(sheet: Character, reading: Reading, name: string, value: string, names: Names): void {
  const weapon: Weapon = { ...weaponNamed(names, name, `weapon ${sheet.weapons.length}`), name, enc: usualEnc(name) };
  const parts = oneDash(readCarried(weapon, value, names)).split(", ");
  const find = (pattern: RegExp) => parts.map((part) => pattern.exec(part)?.slice(1).map(Number)).find(Boolean) ?? [];
  const [[attack], [parry]] = [find(/^attack (\d{1,6})%$/i), find(/^parry (\d{1,6})%$/i)];
  const [left = 0, hitPoints = 0] = find(/^HP (-?\d{1,6})\/(\d{1,6})$/i);
  const [pow = 0, POW] = find(/^POW (-?\d{1,6})\/(\d{1,6})$/i);
  const [[range], [stops]] = [find(/^(\d{1,6}) m$/i), find(/^stops (\d{1,6})$/i)];
  const [ammunition] = find(/^ammunition (\d{1,9})$/i);
  const damage = parts.find((part) => !diceFault(part));
  reading.unread.push(
    ...parts.filter((part) => part !== damage && !WEAPON_PART.test(part)).map((part) => `${name}: ${part}`),
  );
  const has = (word: string) => parts.some((part) => part.toLowerCase() === word);

  const isUnlisted = !names.weapon(name);
  if (isUnlisted) weapon.kind = attack === undefined ? "shield" : range ? "missile" : hitPoints ? "melee" : "natural";
  if (isUnlisted && weapon.kind !== "natural") weapon.hands = 1;
  if (POW !== undefined && isUnlisted) Object.assign(weapon, { skill: "Staff", hands: 2 });
  if (isUnlisted && weapon.kind === "missile") weapon.addsBonus = false;
  Object.assign(weapon, { hitPoints, wear: Math.max(0, hitPoints - left), range, stops, impales: has("impales") });
  if (POW !== undefined) weapon.staff = { POW, powSpent: Math.max(0, POW - pow), powRecovery: 0 };
  if (ammunition !== undefined) weapon.ammunition = ammunition;
  if (has("broken") && !(hitPoints && left <= 0)) weapon.mishap = "broken";
  if (damage) setWholeDamage(sheet, weapon, lessFlame(weapon, damage));
  else weapon.damage = undefined;
  takeUp(sheet, weapon, { attack, parry });
  const figures = Object.entries({ chance: attack, parry, damage }).filter(([, figure]) => figure !== undefined);
  reading.weapons.push({ name, ...Object.fromEntries(figures) });
}

function readGear(sheet: Character, reading: Reading, fact: string, id: string, names: Names): void {
  const [, worn, stops] = /^(.*) stops (\d{1,6})(?:, |$)/i.exec(fact) ?? [];
  if (worn && stops) {
    const listed = names.armour(worn);
    const piece = { id, name: worn, points: +stops, enc: +stops, soft: !!listed && armourFigures(listed).soft };
    sheet.armour.push({ ...piece, place: "ready" });
    const rest = readCarried(sheet.armour.at(-1) as Character["armour"][number], fact, names).slice(
      `${worn} stops ${stops}, `.length,
    );
    if (rest) reading.unread.push(`${worn}: ${rest}`);
    reading.armour.push({ name: worn, stops: +stops });
    return;
  }
  const item = newItem("", id);
  const text = readCarried(item, fact, names);
  const [, name = text, quantity = 1, note = ""] = /^(.*?) ×(\d{1,9})(?:, (.*))?$/.exec(text) ?? [];
  if (item.magic?.type === "artifact" && item.place === "stowed") item.place = "ready";
  sheet.items.push({ ...item, name, quantity: +quantity, note });
  reading.gear.push({ name });
}

function readDerived(sheet: Character, reading: Reading, text: string): void {
  const figure = (name: string) => numberIn(text, new RegExp(`${name}(\\d{1,6})`, "i"));
  const [left, most] = [numberIn(text, /Hit points (-?\d{1,6})/i), figure("Hit points -?\\d{1,6}/")];
  if (most !== undefined) setHitPoints(sheet, most);
  sheet.damage = Math.max(0, (most ?? 0) - (left ?? 0));
  sheet.powSpent = Math.max(0, (figure("POW \\d{1,6}/") ?? 0) - (figure("POW ") ?? 0));
  sheet.move = figure("Move ") ?? sheet.move;
  sheet.skin = Math.max(0, (figure("Armour ") ?? 0) - armourPoints({ ...sheet, skin: 0 }).value);
  setDodge(sheet, figure("Dodge ") ?? Number.NaN);
  for (const roll of keysOf(NAMED_ROLLS)) {
    const written = figure(`${roll} `);
    if (written !== undefined && written !== namedChance(sheet, roll).value) reading.unread.push(`${roll} ${written}%`);
  }
  reading.figures = { age: sheet.age, move: sheet.move, ...(most !== undefined && { hitPoints: most }) };
}

export function readOwn(
  { title, subtitle, facts, rest }: OwnText,
  names: Names,
): { reading: Reading; sheet: Character } {
  const reading = { ...blankReading("magic-world"), name: title };
  const { unread } = reading;
  const sheet: Character = { ...newCharacter(title), weapons: [] };
  readOrigins(sheet, reading, subtitle.replace(/^magic world · |, aged \d+$/gi, ""), facts("House content"), names);
  sheet.age = numberIn(subtitle, /aged (\d{1,9})/i) ?? sheet.age;

  for (const name of CHARACTERISTICS) {
    const score = numberIn(facts("Characteristics").join(), new RegExp(`${name} (\\d{1,9})`, "i"));
    if (score !== undefined) reading.scores[name] = sheet.characteristics[name] = score;
  }
  for (const [name, value] of namedFacts(facts("Weapons"), / (?:attack|parry) \d{1,6}%, /i, unread)) {
    readWeapon(sheet, reading, name, value, names);
  }
  for (const [name, value] of namedFacts(facts("Spells"), / \d{1,6}%(?:, in the book|, not made out)?$/i, unread)) {
    const [id, chance] = [spellIdFor(names, name), Number.parseInt(value, 10)];
    const kept = /book$/i.test(value) ? "book" : /out$/i.test(value) ? "unread" : "memory";
    if (sheet.spells.some((spell) => spell.id === id)) unread.push(`${name} ${value}`);
    else sheet.spells.push({ id, name, chance, ticked: false, kept });
    reading.spells.push({ name, chance });
  }
  // A skill at 0 is not written.
  for (const skill of sheet.skills) if (skill.kind === "skill") skill.chance = 0;
  for (const [name, value] of namedFacts(facts("Skills"), / \d{1,6}%$/, unread)) {
    reading.skills.push({ name, chance: setSkill(sheet, name, Number.parseInt(value, 10)).chance });
  }
  for (const [i, fact] of facts("Gear").entries()) readGear(sheet, reading, fact, `gear ${i}`, names);
  for (const coin of keysOf(sheet.purse)) {
    sheet.purse[coin] = numberIn(facts("Purse").join(), new RegExp(`${coin} (\\d{1,15})`, "i")) ?? 0;
  }
  readDerived(sheet, reading, oneDash(facts("Derived").join("; ")));
  for (const section of ["Creatures", "Effects, not counted above"]) {
    if (facts(section).length > 0) unread.push(`${section}: ${facts(section).join("; ")}`);
  }
  unread.push(...rest);
  keepUsed(sheet, names.house);
  return { reading, sheet };
}
