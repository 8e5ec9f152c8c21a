import type { Action } from "../../core/action.ts";
import { fill } from "../../core/fields.ts";
import { lessonKey, lessonNamed, SORCERERS_TONGUE } from "../content/lessons.ts";
import { RACES, type RaceName, tongueOf } from "../content/races.ts";
import { ATTRIBUTES, type Attribute, SITUATIONS } from "../content/vocabulary.ts";
import { knows } from "./abilities.ts";
import type { Character } from "./character.ts";
import { usualRulings } from "./rulings.ts";

const FREE_TONGUE_IQ = 16;

/** The names of all that race and class give for nothing. */
export function grantsOf({ race, calling, upbringing, attributes }: Character): string[] {
  const wizardly = ["Aid", upbringing, ...(attributes.IQ >= FREE_TONGUE_IQ ? [SORCERERS_TONGUE] : [])];
  return [tongueOf(race), ...(RACES[race].gifts ?? []), ...(calling === "wizard" ? wizardly : [])];
}

function grant(character: Character, names: string[]): void {
  for (const name of names) {
    const lesson = lessonNamed(name);
    if (!knows(character, lesson)) character.abilities.push({ ...lesson, id: lessonKey(name), free: true });
  }
}

/** Runs a change of race, class or IQ, and updates what is known free to match. Returns the names of what is new. */
export function regranting(character: Character, change: () => unknown): string[] {
  const before = grantsOf(character);
  change();
  const after = grantsOf(character);
  const ended = before.filter((name) => !after.includes(name)).map(lessonKey);
  character.abilities = character.abilities.filter(({ id }) => !ended.includes(id));
  const gained = after.filter((name) => !before.includes(name) && !knows(character, lessonNamed(name)));
  grant(character, gained);
  return gained;
}

export function setRace(character: Character, race: RaceName): void {
  const { move, hide = 0 } = RACES[race];
  regranting(character, () => Object.assign(character, { race, move, hide }));
}

export type Origins = Partial<Pick<Character, "race" | "calling" | "upbringing">>;

export function setOrigins(character: Character, { race, ...rest }: Origins): void {
  if (race) setRace(character, race);
  regranting(character, () => Object.assign(character, rest));
}

/** Sets an attribute by hand. A wish for more of it keeps its goal. */
export const setAttribute =
  (name: Attribute, value: number): Action<Character> =>
  (character) => {
    const { points } = character.wishes;
    if (points[name]) points[name] = Math.max(0, character.attributes[name] + points[name] - value);
    regranting(character, () => Object.assign(character.attributes, { [name]: value }));
    return { label: `${name}: ${value}` };
  };

/** A character at their race's starting line, with its grants and nothing else. */
export function newCharacter(name: string, race: RaceName = "Human", calling: Character["calling"] = "fighter") {
  const { start, move, hide = 0 } = RACES[race];
  const character: Character = {
    name,
    race,
    calling,
    upbringing: "Literacy",
    attributes: { ...start },
    move,
    hide,
    werewolf: false,
    inBeastForm: false,
    beastShifts: fill(ATTRIBUTES, () => 0),
    livingST: 0,
    abilities: [],
    weapons: [],
    armour: [],
    items: [],
    money: 0,
    notes: "",
    ledger: [],
    wishes: { points: fill(ATTRIBUTES, () => 0), abilities: [] },
    wounds: 0,
    fatigue: 0,
    charge: 0,
    staff: "whole",
    rested: { wounds: 0, fatigue: 0 },
    turnsPassed: 0,
    hitsThisTurn: 0,
    freeActionUsed: false,
    reeling: false,
    fallen: false,
    situations: fill(SITUATIONS, () => false),
    modifier: 0,
    megahexes: 0,
    effects: [],
    rulings: usualRulings(),
  };
  grant(character, grantsOf(character));
  return character;
}
