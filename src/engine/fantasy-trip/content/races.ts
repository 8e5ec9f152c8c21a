import { fill, keysOf } from "../../core/fields.ts";
import { ofType } from "../../packs/pack.ts";
import type { Entries } from "./entries.ts";
import type { Attributes, WeaponKind } from "./vocabulary.ts";

export interface Race {
  name: string;
  /** A house race's entry. */
  id?: string;
  start: Attributes;
  freePoints: number;
  move: number;
  /** A second MA, and how it is reached. */
  faster?: string;
  maximum?: Partial<Attributes>;
  /** Hits stopped by fur, hide or skin. */
  hide?: number;
  /** ST costs half. */
  cheapStrength?: boolean;
  /** Talents, spells and languages cost less. */
  quickLearner?: boolean;
  /** Every band of load is doubled. */
  carriesDouble?: boolean;
  /** Does 1 more damage with bare hands, or with anything hand-to-hand. */
  brawler?: boolean;
  /** Added to the damage of bare hands, and doubled hand-to-hand. */
  claws?: number;
  /** The kind of weapon that does 1 more damage. */
  favours?: WeaponKind;
  /** Talents and spells known free. */
  gifts?: string[];
  /** A natural weapon that does 1d. */
  limb?: string;
  /** The language, where it does not go by the race's name. */
  tongue?: string;
  /** What a language that is not listed takes to learn. */
  tongueSlots?: number;
  /** The dice that its fists do, unless ST gives more. */
  fists?: number;
  /** What sets it apart that no rule here acts on. */
  also?: string;
}

type Line = Omit<Race, "name">;

function race(ST: number, DX: number, IQ: number, freePoints: number, move: number, more: Partial<Line> = {}): Line {
  return { start: { ST, DX, IQ }, freePoints, move, ...more };
}

const cheapStrength = true;

const LINES = {
  Human: race(8, 8, 8, 8, 10, { tongue: "Common", quickLearner: true }),
  Elf: race(6, 10, 8, 8, 12, { tongue: "Elvish", favours: "bow" }),
  Dwarf: race(10, 6, 8, 8, 10, { tongue: "Dwarvish", favours: "axe", carriesDouble: true }),
  Halfling: race(4, 12, 8, 6, 10, { maximum: { ST: 12 }, gifts: ["Thrown Weapons"], favours: "sling" }),
  Goblin: race(6, 8, 10, 8, 10, { maximum: { ST: 12 }, gifts: ["Detect Magic"] }),
  Hobgoblin: race(7, 6, 7, 8, 10, { maximum: { ST: 15, IQ: 10 } }),
  Orc: race(8, 8, 8, 8, 10, {
    tongue: "Orcish",
    cheapStrength,
    gifts: ["Brawling"],
    favours: "club",
    brawler: true,
  }),
  "Goat People": race(10, 8, 9, 5, 10, { also: "sees through illusions and images" }),
  Fay: race(5, 11, 8, 6, 8, { faster: "flying 16", gifts: ["Image", "Illusion"] }),
  Gnome: race(6, 10, 8, 6, 10, { maximum: { ST: 11 }, gifts: ["Invisibility"] }),
  "Wolf People": race(9, 8, 8, 8, 12, { hide: 1, gifts: ["Tracking"] }),
  Snakemen: race(8, 10, 8, 4, 6, { cheapStrength, hide: 2, also: "only males known" }),
  "Cat People": race(9, 11, 8, 4, 10, { hide: 1, gifts: ["Silent Movement"] }),
  "Bear People": race(13, 10, 7, 2, 10, { cheapStrength, maximum: { IQ: 12 }, hide: 1 }),
  Centaur: race(14, 10, 8, 2, 12, { cheapStrength, faster: "running 24", limb: "Kick" }),
  Gargoyle: race(13, 11, 8, 0, 8, { cheapStrength, faster: "flying 16", hide: 3, fists: 2 }),
  "Reptile Men": race(12, 8, 8, 4, 10, { cheapStrength, limb: "Tail", claws: 2 }),
  Giant: race(25, 9, 7, 0, 10),
};

export type RaceName = keyof typeof LINES;

export const RACES = fill(keysOf(LINES), (name): Race => ({ name, ...LINES[name] }));

/** What a sheet stores of its race. */
export interface Lineage {
  race: RaceName;
  houseRace?: string;
  house?: Entries;
}

export const raceOf = ({ race, houseRace, house }: Lineage): Race =>
  (houseRace && ofType(house, "race").find(({ id }) => id === houseRace)) || RACES[race];

/** A race is chosen by a listed one's name, or by a house one's id. */
export const raceKey = ({ id, name }: Race): string => id ?? name;

export function lineageFor(key: string): Omit<Lineage, "house"> {
  const race = keysOf(RACES).find((name) => name === key);
  return race ? { race, houseRace: undefined } : { race: "Human", houseRace: key };
}

/** All that can be chosen, the table's own first. */
export const racesIn = (house: Entries = []): Race[] => [...ofType(house, "race"), ...Object.values(RACES)];

export const tongueOf = ({ name, tongue }: Race): string => tongue ?? name;
