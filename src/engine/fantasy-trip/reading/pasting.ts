import { copyOf } from "../../core/action.ts";
import { keysOf } from "../../core/fields.ts";
import { signed } from "../../core/figure.ts";
import { applicable, capitalised } from "../../core/words.ts";
import { fromPacks } from "../../reading/house.ts";
import { type Interview, type Making, type Pasting, scoreOf, sorted } from "../../reading/making.ts";
import type { Entry, Reading } from "../../reading/reading.ts";
import { BODY } from "../../reading/words.ts";
import { attacksOf } from "../combat/attack.ts";
import { damageOf, damageText } from "../combat/weapon-damage.ts";
import type { Entries } from "../content/entries.ts";
import { stockArmour } from "../content/gear.ts";
import { knackOf } from "../content/lessons.ts";
import { RACES, raceOf, racesIn } from "../content/races.ts";
import { type Lesson, MOST } from "../content/schemas.ts";
import { ABILITY_KINDS, ATTRIBUTES, CALLINGS, OUTDOOR_TALENTS } from "../content/vocabulary.ts";
import { kind } from "../fantasy-trip.kind.ts";
import { keepUsed } from "../house/keeping.ts";
import { abilityText, hasTalent, listed, ownLesson } from "../sheet/abilities.ts";
import type { Character } from "../sheet/character.ts";
import { adjustedDX, hitsStopped, movement } from "../sheet/derived.ts";
import { makeReady } from "../sheet/equipment.ts";
import { newCharacter, regranting, setOrigins } from "../sheet/origins.ts";
import { dialectOf } from "./dialect.ts";
import { isSameDamage, readDamage, setWholeDamage, teach, weaponNamed } from "./fitting.ts";
import { findArmour, type Names, namesWith } from "./names.ts";
import { LIST_OF } from "./own.ts";

/** The sheet has all the house content to hand, until `keepUsed`. */
function withOrigins(reading: Reading, interview: Interview, isFoe: boolean, names: Names): Character {
  const { name, origins, spells, skills } = reading;
  const raceIn = (words: (string | undefined)[]) =>
    racesIn(names.house).find((each) => words.includes(each.name))?.name;
  const inName = raceIn(name.split(" ").map(names.origin));
  const race = raceIn(origins) ?? (inName && interview.choose("race", "Which race?", [inName, "Human"]));
  const byCount = spells.length >= skills.length ? (["wizard", "fighter"] as const) : CALLINGS;
  const calling =
    CALLINGS.find((each) => origins.includes(each)) ??
    (spells.length > 0 ? interview.choose("calling", "It knows spells. Which is it?", byCount) : "fighter");
  const listedRace = keysOf(RACES).find((each) => each === race);
  const sheet: Character = { ...newCharacter("", listedRace, calling), house: names.house };
  if (race && !listedRace) setOrigins(sheet, { race: names.houseRace(race)?.id });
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

/** A talent that stops hits may be listed with the armour, and is counted as a talent. */
const isToughness = (talent?: Lesson): boolean => !!talent && !!knackOf(talent).stops;

function wear(sheet: Character, { armour, figures }: Reading, interview: Interview, names: Names): void {
  for (const [i, { name, stops, dx }] of armour.filter((piece) => piece.name).entries()) {
    const stock = findArmour(name);
    if (!stock && BODY.test(name)) sheet.hide = stops ?? 0;
    else if (!isToughness(names.lesson("talent", name))) {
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

function arm(
  sheet: Character,
  { name, damage = "" }: Entry,
  interview: Interview,
  knowsNoTalents: boolean,
  names: Names,
): void {
  const weapon = weaponNamed(names, name, `weapon ${sheet.weapons.length}`);
  const [written, isListed] = [readDamage(damage), !!names.weapon(name)];
  if (!written && !isListed) return void interview.notes.push(`Weapon: ${name}`);
  sheet.weapons.push(weapon);
  const talent = knowsNoTalents && !hasTalent(sheet, weapon.talent) && names.lesson("talent", weapon.talent);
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
  if (MA === sheet.move && movement(sheet).value === MA + 2 && MA >= raceOf(sheet).move + 2) sheet.move -= 2;
  if (seconds.MA !== undefined && MA !== movement(sheet).value) interview.notes.push(`MA ${scores.MA} (${MA})`);
}

function make(making: Making<Character>, names: Names): Character {
  const { interview } = making;
  if (making.sheet) {
    const sheet = copyOf(making.sheet);
    for (const name of ATTRIBUTES.filter((each) => !(each in making.reading.scores))) {
      sheet.attributes[name] = scoreOf(making, name);
    }
    return sheet;
  }
  const reading = sorted(making.reading, interview, { weapons: "An attack" });
  const sheet = withOrigins(reading, interview, making.purpose === "creature", names);
  setScores(sheet, making);
  for (const kind of ABILITY_KINDS) {
    for (const { name, damage } of reading[LIST_OF[kind]]) {
      const lesson = names.lesson(kind, name) ?? (kind === "talent" ? names.lesson("language", name) : undefined);
      teach(sheet, lesson ?? ownLesson({ abilities: [] }, kind, name));
      if (damage) interview.notes.push(`${name}: ${damage}`);
    }
  }
  sheet.items = reading.gear.map(({ name }, i) => ({ id: `item ${i}`, name, quantity: 1, weight: 0 }));
  wear(sheet, reading, interview, names);
  for (const weapon of reading.weapons) arm(sheet, weapon, interview, reading.skills.length === 0, names);
  checkAdjusted(sheet, reading, interview);
  if (reading.figures.age !== undefined) interview.notes.push(`Age ${reading.figures.age}`);
  keepUsed(sheet);
  return sheet;
}

type Fact = [string, string];

function shown(sheet: Character, names: Names) {
  const body: Fact[] = [
    ["Race and class", kind.summary(sheet).about],
    ["Adjusted DX", `${adjustedDX(sheet).value}`],
    ["Adjusted MA", `${movement(sheet).value}`],
    ["Hits stopped", `${hitsStopped(sheet).value}`],
  ];
  const lessons = ABILITY_KINDS.map((each) => ({
    title: `${capitalised(each)}s`,
    facts: listed(sheet, each).map((ability): Fact => {
      const isGuess = !names.lesson(each, ability.name) && ability.iq === ownLesson(sheet, each, "").iq;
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

/** `offered` is the house content on this device. */
export function pastingWith(offered: Entries): Pasting<Character> {
  const names = namesWith(offered);
  return {
    dialect: dialectOf(names),
    make: (making) => make(making, names),
    shown: (sheet) => [...shown(sheet, names), fromPacks(sheet, offered)],
  };
}
