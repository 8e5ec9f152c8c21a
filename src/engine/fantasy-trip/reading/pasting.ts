import { copyOf } from "../../core/action.ts";
import { keysOf } from "../../core/fields.ts";
import { signed } from "../../core/figure.ts";
import { applicable, capitalised } from "../../core/words.ts";
import { type Interview, type Making, type Pasting, scoreOf, sorted } from "../../reading/making.ts";
import type { Entry, Reading } from "../../reading/reading.ts";
import { BODY } from "../../reading/words.ts";
import { attacksOf } from "../combat/attack.ts";
import { damageOf, damageText } from "../combat/weapon-damage.ts";
import { stockArmour } from "../content/gear.ts";
import { RACES } from "../content/races.ts";
import { MOST } from "../content/schemas.ts";
import { ABILITY_KINDS, ATTRIBUTES, CALLINGS, OUTDOOR_TALENTS } from "../content/vocabulary.ts";
import { kind } from "../fantasy-trip.kind.ts";
import { abilityText, hasTalent, listed, ownLesson } from "../sheet/abilities.ts";
import type { Character } from "../sheet/character.ts";
import { adjustedDX, hitsStopped, movement } from "../sheet/derived.ts";
import { makeReady } from "../sheet/equipment.ts";
import { newCharacter, regranting, setOrigins } from "../sheet/origins.ts";
import { dialect } from "./dialect.ts";
import { isSameDamage, readDamage, setWholeDamage, teach, weaponNamed } from "./fitting.ts";
import { findArmour, findLesson, findOrigin, findWeapon } from "./names.ts";
import { LIST_OF } from "./own.ts";

function withOrigins({ name, origins, spells, skills }: Reading, interview: Interview, isFoe: boolean): Character {
  const raceIn = (words: (string | undefined)[]) => keysOf(RACES).find((each) => words.includes(each));
  const inName = raceIn(name.split(" ").map(findOrigin));
  const race = raceIn(origins) ?? (inName && interview.choose("race", "Which race?", [inName, "Human"]));
  const byCount = spells.length >= skills.length ? (["wizard", "fighter"] as const) : CALLINGS;
  const calling =
    CALLINGS.find((each) => origins.includes(each)) ??
    (spells.length > 0 ? interview.choose("calling", "It knows spells. Which is it?", byCount) : "fighter");
  const sheet = newCharacter("", race, calling);
  const upbringing = OUTDOOR_TALENTS.find((each) => skills.some((skill) => skill.name === each)) ?? OUTDOOR_TALENTS[0];
  if (origins.includes("barbarian")) setOrigins(sheet, { upbringing });
  // A beast speaks no Common.
  return isFoe && !race && calling === "fighter" ? { ...sheet, abilities: [] } : sheet;
}

function setScores(sheet: Character, making: Making<Character>): void {
  const { reading, interview } = making;
  const score = (name: string) => {
    if (typeof reading.scores[name] === "string") interview.notes.push(`${name} was rolled on ${reading.scores[name]}`);
    return Math.min(MOST, scoreOf(making, name));
  };
  regranting(sheet, () => {
    for (const name of ATTRIBUTES) sheet.attributes[name] = score(name);
  });
  sheet.move = "MA" in reading.scores ? score("MA") : (reading.figures.move ?? sheet.move);
  for (const name of ["ST", "IQ"]) {
    if (name in reading.seconds) interview.notes.push(`${name} ${reading.scores[name]} (${reading.seconds[name]})`);
  }
}

function wear(sheet: Character, { armour, figures }: Reading, interview: Interview): void {
  for (const [i, { name, stops, dx }] of armour.filter((piece) => piece.name).entries()) {
    const stock = findArmour(name);
    if (!stock && BODY.test(name)) sheet.hide = stops ?? 0;
    else if (!findLesson("talent", name)?.name.startsWith("Toughness")) {
      const piece = { ...(stock ?? stockArmour(name, 0, 0, 0)), id: `armour ${i}` };
      if (!stock && !piece.shield) piece.extra = true;
      const [usual, written] = [piece.stops, stops ?? piece.stops];
      const others = hitsStopped(sheet).value;
      const isTotal =
        !!stock &&
        others > 0 &&
        written === usual + others &&
        interview.prefers(
          piece.id,
          `${name} stops ${usual}. What is the ${written}?`,
          "All that is stopped",
          `${name} alone`,
        );
      piece.DX = dx ?? piece.DX;
      piece.stops = isTotal ? usual : written;
      sheet.armour.push(piece);
      interview.notes.push(...makeReady(sheet, piece));
    }
  }
  // A number with no name is the total.
  const total = figures.hitsStopped ?? armour.find(({ name }) => !name)?.stops;
  if (total === undefined) return;
  sheet.hide = Math.max(0, sheet.hide + total - hitsStopped(sheet).value);
  if (hitsStopped(sheet).value !== total) interview.notes.push(`Hits stopped, as written: ${total}`);
}

function arm(sheet: Character, { name, damage = "" }: Entry, interview: Interview, knowsNoTalents: boolean): void {
  const weapon = weaponNamed(name, `weapon ${sheet.weapons.length}`);
  const [written, isListed] = [readDamage(damage), !!findWeapon(name)];
  if (!written && !isListed) return void interview.notes.push(`Weapon: ${name}`);
  sheet.weapons.push(weapon);
  const talent = knowsNoTalents && !hasTalent(sheet, weapon.talent) && findLesson("talent", weapon.talent);
  if (talent && interview.prefers(talent.name, `No talents are given. Does it know ${talent.name}?`, "Yes", "No"))
    teach(sheet, talent);
  if (!written || (isListed && (isSameDamage(written, weapon) || isSameDamage(written, damageOf(sheet, weapon)))))
    return;
  const withBonuses = damageOf(sheet, { ...weapon, ...written });
  const question = `Does ${name}’s ${damageText(written)} include the bonuses for strength, race and talent?`;
  const isWhole =
    !isListed || isSameDamage(withBonuses, written) || interview.prefers(weapon.id, question, "Yes", "No");
  if (isWhole) setWholeDamage(sheet, weapon, written);
  else Object.assign(weapon, written);
}

/** The sheet works out adjusted DX and MA for itself. Where it gets another answer than the text, the player decides. */
function checkAdjusted(sheet: Character, { figures, seconds, scores }: Reading, interview: Interview): void {
  const [DX, worked] = [figures.adjustedDX ?? seconds.DX, adjustedDX(sheet).value];
  if (DX !== undefined && DX !== worked) {
    const question = `The text adjusts DX to ${DX}, and its armour and load give ${worked}. Which stands?`;
    const penalty = { ...stockArmour("DX as written", 0, DX - worked, 0), id: "adjustment", extra: true };
    if (interview.prefers("adjusted DX", question, `${DX}, as written`, `${worked}`)) sheet.armour.push(penalty);
    else interview.notes.push(`Adjusted DX, as written: ${DX}`);
  }
  const MA = seconds.MA ?? scores.MA;
  // A runner's MA is written with the talent's 2 already in it.
  if (MA === sheet.move && movement(sheet).value === MA + 2 && MA >= RACES[sheet.race].move + 2) sheet.move -= 2;
  if (seconds.MA !== undefined && MA !== movement(sheet).value) interview.notes.push(`MA ${scores.MA} (${MA})`);
}

function make(making: Making<Character>): Character {
  const { interview } = making;
  if (making.sheet) {
    const sheet = copyOf(making.sheet);
    for (const name of ATTRIBUTES.filter((each) => !(each in making.reading.scores))) {
      sheet.attributes[name] = scoreOf(making, name);
    }
    return sheet;
  }
  const reading = sorted(making.reading, interview, { weapons: "An attack" });
  const sheet = withOrigins(reading, interview, making.purpose === "creature");
  setScores(sheet, making);
  for (const kind of ABILITY_KINDS) {
    for (const { name, damage } of reading[LIST_OF[kind]]) {
      const lesson = findLesson(kind, name) ?? (kind === "talent" ? findLesson("language", name) : undefined);
      teach(sheet, lesson ?? ownLesson({ abilities: [] }, kind, name));
      if (damage) interview.notes.push(`${name}: ${damage}`);
    }
  }
  sheet.items = reading.gear.map(({ name }, i) => ({ id: `item ${i}`, name, quantity: 1, weight: 0 }));
  wear(sheet, reading, interview);
  for (const weapon of reading.weapons) arm(sheet, weapon, interview, reading.skills.length === 0);
  checkAdjusted(sheet, reading, interview);
  if (reading.figures.age !== undefined) interview.notes.push(`Age ${reading.figures.age}`);
  return sheet;
}

type Fact = [string, string];

function shown(sheet: Character) {
  const body: Fact[] = [
    ["Race and class", kind.summary(sheet).about],
    ["Adjusted DX", `${adjustedDX(sheet).value}`],
    ["Adjusted MA", `${movement(sheet).value}`],
    ["Hits stopped", `${hitsStopped(sheet).value}`],
  ];
  const lessons = ABILITY_KINDS.map((each) => ({
    title: `${capitalised(each)}s`,
    facts: listed(sheet, each).map((ability): Fact => {
      const isGuess = !findLesson(each, ability.name) && ability.iq === ownLesson(sheet, each, "").iq;
      return [ability.name, isGuess ? "not listed: set it on the sheet" : abilityText(sheet, ability)];
    }),
  }));
  return [
    { title: "Body", facts: body },
    { title: "Attacks", facts: attacksOf(sheet).map((each): Fact => [each.name, damageText(damageOf(sheet, each))]) },
    ...lessons,
    {
      title: "Gear",
      facts: [
        ...sheet.armour.map(
          ({ name, stops, magic, DX }): Fact => [
            name,
            applicable([stops + magic && `stops ${stops + magic}`, DX && `DX ${signed(DX)}`]).join(", "),
          ],
        ),
        ...sheet.items.map(({ name, quantity }): Fact => [name, `×${quantity}`]),
      ],
    },
  ];
}

export const pasting: Pasting<Character> = { dialect, make, shown };
