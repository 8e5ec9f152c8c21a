import { type Keeper, ofType } from "../../packs/pack.ts";
import type { Being } from "../sheet/character.ts";
import type { Kept } from "../sheet/house-entries.ts";
import type { People, Profession } from "../sheet/vocabulary.ts";

/** What follows from a people and cannot be edited on the sheet. */
interface PeopleRules {
  /** It starts with what a profession teaches, having no start of its own. */
  startsByProfession: boolean;
  /** A magician without the guild, and without a magician's skill cap. */
  bornMagician: boolean;
  /** As a magician, it holds INT over this many spells in memory. */
  memoryDivisor: number;
  ridesAndSwims: boolean;
  /** As a creature, it has the first D6 of damage bonus however small it is. */
  alwaysStrong: boolean;
  /** The bestiary's entry whose skill with any weapon it shares as a foe. */
  fightsLike?: "Troll";
}

const USUAL: PeopleRules = {
  startsByProfession: false,
  bornMagician: false,
  memoryDivisor: 2,
  ridesAndSwims: true,
  alwaysStrong: false,
};

export const PEOPLE_RULES: Record<People, PeopleRules> = {
  human: { ...USUAL, startsByProfession: true },
  dwarf: { ...USUAL, ridesAndSwims: false },
  elf: { ...USUAL, bornMagician: true, memoryDivisor: 3 },
  goblin: { ...USUAL, ridesAndSwims: false },
  troll: { ...USUAL, alwaysStrong: true, fightsLike: "Troll" },
};

export const housePeopleOf = ({ house }: Keeper<Kept>) => ofType(house, "people")[0];

/** A house people's own rules stand in place of those of the people that it is like. */
export const peopleRules = (being: Pick<Being, "people" | "house">) =>
  housePeopleOf(being) ?? PEOPLE_RULES[being.people];

/** A house profession counts as the one that it is like. */
export const follows = ({ professions, house }: Being, profession: Profession): boolean =>
  professions.includes(profession) || ofType(house, "profession").some(({ like }) => like === profession);
