import { copyOf } from "../../core/action.ts";
import { keysOf } from "../../core/fields.ts";
import { applicable, capitalised, nameKey } from "../../core/words.ts";
import { keep, ofType } from "../../packs/pack.ts";
import { fromPacks } from "../../reading/house.ts";
import { type Interview, type Making, type Pasting, scoreOf, sorted } from "../../reading/making.ts";
import type { Entry, Reading } from "../../reading/reading.ts";
import { BODY } from "../../reading/words.ts";
import { newArmour } from "../content/armour.ts";
import { spellOf } from "../content/house-spells.ts";
import { newCharacter, newItem, setPeople } from "../content/peoples.ts";
import { ROLLED } from "../content/species.ts";
import { kind } from "../magic-world.kind.ts";
import { designFrom } from "../referee/muster.ts";
import type { Design } from "../referee.kind.ts";
import { NAMED_ROLLS, namedChance } from "../sheet/chances.ts";
import type { Character } from "../sheet/character.ts";
import { armourPoints, damageBonus, maxHitPoints } from "../sheet/derived.ts";
import type { Kept } from "../sheet/house-entries.ts";
import { keepUsed } from "../sheet/keeping.ts";
import { findSkill, setSkill } from "../sheet/skills.ts";
import { statBlock } from "../sheet/stat-block.ts";
import { CHARACTERISTICS, PEOPLES, PROFESSIONS } from "../sheet/vocabulary.ts";
import { dialectOf } from "./dialect.ts";
import { lessFlame, setDodge, setHitPoints, setWholeDamage, takeUp, weaponNamed } from "./fitting.ts";
import { type Names, namesWith, spellIdFor } from "./names.ts";

function setScores(sheet: Character, making: Making<Character>): void {
  const { reading, interview } = making;
  const { characteristics } = sheet;
  for (const name of CHARACTERISTICS) {
    const [written, second] = [reading.scores[name], reading.seconds[name]];
    const isNeeded = !sheet.creature || ROLLED.some((each) => each === name);
    if (written === undefined && !isNeeded) characteristics[name] = 0;
    else if (second === undefined || second === written) characteristics[name] = scoreOf(making, name);
    else characteristics[name] = +interview.choose(name, `Which is its ${name}?`, [`${written}`, `${second}`]);
    if (second !== undefined) interview.notes.push(`${name} ${written} (${second})`);
  }
  // A creature's SIZ stands for the STR and CON that it lacks.
  if (sheet.creature)
    for (const name of ["STR", "CON"] as const)
      if (!(name in reading.scores)) characteristics[name] = characteristics.SIZ;
}

function setBody(
  sheet: Character,
  { figures, seconds, scores, origins }: Reading,
  interview: Interview,
  names: Names,
): void {
  const named = names.house.filter(({ name }) => origins.includes(name));
  setPeople(sheet, ofType(named, "people")[0] ?? PEOPLES.find((each) => origins.includes(each)) ?? "human");
  for (const profession of ofType(named, "profession")) keep(sheet, profession);
  sheet.professions = PROFESSIONS.filter((each) => origins.includes(each));
  sheet.move = figures.move ?? sheet.move;
  sheet.age = figures.age ?? sheet.age;
  if (seconds.move !== undefined) interview.notes.push(`Move ${figures.move} (${seconds.move})`);
  if (sheet.creature && figures.age !== undefined) interview.notes.push(`Age ${figures.age}`);
  if (figures.hitPoints === undefined) return;

  const [source, derived] = [sheet.creature ? "SIZ" : "CON", maxHitPoints(sheet).value];
  const written = Math.max(figures.hitPoints, seconds.hitPoints ?? 0);
  if (written !== derived || typeof scores[source] === "string") {
    const question = `The text gives ${written} hit points, and the rules go by ${source}. Which stands?`;
    const byRules = typeof scores[source] === "string" ? `${source}, as rolled` : `${derived}, its ${source}`;
    const isWritten =
      typeof scores[source] !== "string" && interview.prefers("HP", question, `${written}, as written`, byRules);
    if (isWritten) setHitPoints(sheet, written);
    else interview.notes.push(`Hit points as written: ${written}`);
  }
  if (!sheet.creature) sheet.damage = written - figures.hitPoints;
}

function wear(sheet: Character, pieces: Entry[], names: Names): void {
  const skins = pieces.filter(({ name }) => name && !names.armour(name) && BODY.test(name));
  const isSkin = (piece: Entry) => skins.includes(piece) || (!!sheet.creature && !names.armour(piece.name));
  if (pieces.some((piece) => piece.name && isSkin(piece))) sheet.skin = 0;
  for (const [i, piece] of pieces.filter(({ name }) => name).entries()) {
    const listed = names.armour(piece.name);
    const usual = newArmour(listed ?? "Plate", `armour ${i}`);
    const points = piece.stops ?? (listed ? usual.points : 0);
    // The game's armour weighs what it stops, and house armour what its entry says.
    const enc = typeof listed === "object" ? usual.enc : points;
    if (isSkin(piece)) sheet.skin += points;
    else sheet.armour.push({ ...usual, name: piece.name, points, enc });
  }
  // A number with no name is the total.
  const total = pieces.find(({ name }) => !name)?.stops;
  if (total !== undefined) sheet.skin = Math.max(0, sheet.skin + total - armourPoints(sheet).value);
}

function arm(sheet: Character, entry: Entry, interview: Interview, names: Names): void {
  const { name, addsBonus, parry } = entry;
  const weapon = weaponNamed(names, name, `weapon ${sheet.weapons.length}`);
  const damage = entry.damage && lessFlame(weapon, entry.damage);
  const isListed = !!names.weapon(name);
  const bonus = `+${damageBonus(sheet).value}D6`;
  const isOpen = !!damage && !sheet.creature && weapon.addsBonus && bonus !== "+0D6" && !damage.endsWith(bonus);
  const question = `Is the damage bonus, ${bonus}, added to ${name}’s ${damage}?`;
  if (
    damage &&
    (addsBonus || (isOpen && (damage === weapon.damage || interview.prefers(weapon.id, question, "Yes", "No"))))
  ) {
    Object.assign(weapon, { damage, addsBonus: true });
  } else if (damage) {
    setWholeDamage(sheet, weapon, damage);
    // Its size may be rolled afresh, and what was written must hold at any size.
    if (sheet.creature && weapon.damage === damage) weapon.addsBonus = false;
  }
  const chance =
    entry.chance ?? (isListed ? undefined : interview.number(`${weapon.id} chance`, `${name} has no chance`));
  // A shield's one percentage is its parry. One percentage for any other weapon in hand serves for both.
  if (weapon.kind === "shield" && !weapon.damage) takeUp(sheet, weapon, { parry: parry ?? chance });
  else takeUp(sheet, weapon, { attack: chance, parry: parry ?? (sheet.creature && isListed ? chance : undefined) });
}

function learn(sheet: Character, { skills, spells }: Reading, interview: Interview, names: Names): void {
  const given = new Set<string>();
  const isRepeat = (id: string, { name, chance }: Entry) => {
    if (given.has(id)) interview.notes.push(applicable([name, chance !== undefined && `${chance}%`]).join(" "));
    return given.size === given.add(id).size;
  };
  for (const entry of skills.filter((each) => !isRepeat(`skill ${nameKey(each.name)}`, each))) {
    const { name } = entry;
    const roll = keysOf(NAMED_ROLLS).find((each) => each === name);
    const base = findSkill(sheet, name)?.chance ?? names.houseSkill(name)?.base;
    const chance = entry.chance ?? base ?? interview.number(name, `${name} has no chance`);
    const isDerived = roll && chance === namedChance(sheet, roll).value;
    if (!isDerived && !(roll === "Dodge" && !sheet.creature && setDodge(sheet, chance ?? 0)))
      setSkill(sheet, name, chance ?? 0);
  }
  for (const entry of spells.filter((each) => !isRepeat(`spell ${spellIdFor(names, each.name)}`, each))) {
    const [id, listed] = [spellIdFor(names, entry.name), names.spell(entry.name)];
    const name = listed ? spellOf(listed).name : entry.name;
    const chance = entry.chance ?? interview.number(`spell ${id}`, `${name} has no chance`) ?? 0;
    sheet.spells.push({ id, name, chance, ticked: false, kept: "memory" });
    if (entry.damage) interview.notes.push(`${entry.name}: ${entry.damage}`);
  }
}

function make(making: Making<Character>, names: Names): Character {
  const { interview, purpose } = making;
  if (making.sheet) {
    const sheet = copyOf(making.sheet);
    for (const name of CHARACTERISTICS.filter((each) => !(each in making.reading.scores))) {
      sheet.characteristics[name] = scoreOf(making, name);
    }
    return sheet;
  }
  const reading = sorted(making.reading, interview, { skills: "A skill", spells: "A spell", weapons: "An attack" });
  const blank = newCharacter("");
  const sheet: Character = { ...blank, weapons: [] };
  if (purpose === "creature") Object.assign(sheet, { creature: reading.name || "Creature", skills: [] });
  setScores(sheet, making);
  setBody(sheet, reading, interview, names);
  wear(sheet, reading.armour, names);
  for (const weapon of reading.weapons) arm(sheet, weapon, interview, names);
  const limbs = blank.weapons.filter((limb) => !sheet.weapons.some(({ name }) => name === limb.name));
  if (!sheet.creature) sheet.weapons.push(...limbs);
  learn(sheet, reading, interview, names);
  keepUsed(sheet, names.house);
  sheet.items = reading.gear.map(({ name }, i) => newItem(name, `item ${i}`));
  if (reading.languages.length)
    interview.notes.push(`Languages: ${reading.languages.map(({ name }) => name).join(", ")}`);
  return sheet;
}

function shown(sheet: Character, { scores, figures, skills, origins }: Reading) {
  const sections = statBlock(sheet).sections;
  const factsIn = (title: string) => sections.find((section) => section.title === title)?.facts ?? [];
  const isRolled = typeof scores[sheet.creature ? "SIZ" : "CON"] === "string";
  const written = new Set(skills.map(({ name }) => nameKey(name)));
  const body: [string, string][] = [
    ["Hit points", isRolled ? "as rolled" : `${maxHitPoints(sheet).value}`],
    ["Armour", `${armourPoints(sheet).value}`],
    ["Move", `${sheet.move} m${"move" in figures ? "" : ", not given"}`],
  ];
  if (!sheet.creature || origins.length) body.unshift(["People", capitalised(kind.summary(sheet).about)]);
  return [
    { title: "Body", facts: body },
    ...["Weapons", "Spells"].map((title) => ({ title, facts: factsIn(title) })),
    {
      title: "Skills",
      facts: [...factsIn("Derived"), ...factsIn("Skills")].filter(([name]) => written.has(nameKey(name))),
    },
    { title: "Gear", facts: factsIn("Gear") },
  ];
}

/** `offered` is the house content on this device. */
export function pastingWith(offered: readonly Kept[]): Pasting<Character> {
  const names = namesWith(offered);
  return {
    dialect: dialectOf(names),
    make: (making) => make(making, names),
    shown: (sheet, reading) => [...shown(sheet, reading), fromPacks(sheet, offered)],
  };
}

/** A pasted creature as the bestiary keeps it, with the dice for whatever is rolled afresh. */
export function pastedDesign(sheet: Character, { scores }: Reading, id: string): Design {
  const { age: _age, companions: _companions, progress: _progress, ...being } = sheet;
  const isRolled = (name: string) => typeof scores[name] === "string";
  // A rolled SIZ would replace a STR or CON that had no dice of its own.
  const rolled = CHARACTERISTICS.filter(
    (name) => isRolled(name) || (isRolled("SIZ") && name in scores && (name === "STR" || name === "CON")),
  );
  return {
    ...designFrom({ ...being, creature: being.creature && sheet.name }, id),
    name: sheet.name,
    effects: sheet.effects,
    dice: Object.fromEntries(rolled.map((name) => [name, `${scores[name]}`])),
  };
}
