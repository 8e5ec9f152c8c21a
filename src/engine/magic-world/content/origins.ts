import { fill } from "../../core/fields.ts";
import { capitalised } from "../../core/words.ts";
import { ofType } from "../../packs/pack.ts";
import type { HousePeople, HouseProfession, Kept, Lesson, Start } from "../sheet/house-entries.ts";
import { SENSES } from "../sheet/skills.ts";
import { CHARACTERISTICS, PEOPLES, type People, PROFESSIONS, type Profession } from "../sheet/vocabulary.ts";
import { PEOPLE_DICE } from "./people-dice.ts";
import { PEOPLE_RULES } from "./people-rules.ts";
import { BODIES } from "./peoples.ts";

// The game's peoples and professions, in the shape of house ones, so that one set of rules starts both.

type Chance = Pick<Lesson, "by" | "amount">;

const times = (by: Lesson["by"], amount = 1): Chance => ({ by, amount });
const fixed = (amount: number) => times("fixed", amount);
const [WARRIOR, ROGUE] = [times("warrior"), times("rogue")];

const pick = (what: Lesson["what"], chance: Chance): Lesson => ({ what, ...chance });
const skills = (chance: Chance, ...names: string[]) => names.map((name) => ({ ...pick("skill", chance), name }));
const arms = (chance: Chance, ...names: string[]) => names.map((name) => ({ ...pick("arm", chance), name }));

const [LISTEN, SPOT] = SENSES as [string, string];
const STEALTH = [LISTEN, "Hide", SPOT, "Move Quietly"];

const ROGUERY = [
  ...arms(ROGUE, "Dagger"),
  ...skills(ROGUE, "Jump", "Climb", ...STEALTH),
  ...skills(times("DEX", 5), "Cut Purse", "Fine Manipulation"),
];

const SORCERY = [
  pick("spells", times("INT", 3)),
  pick("sidearm", times("INT", 3)),
  ...arms(times("INT", 3), "Dagger", "Staff"),
  ...skills(fixed(50), "Literacy"),
];

const PROFESSION_STARTS: Record<Profession, Start & Partial<HouseProfession>> = {
  farm: { name: "Off the farm", note: "Base skills, and no more.", teaches: [] },
  warrior: {
    note: "Three weapons, ring mail, a horse and money.",
    entryBy: "total",
    armour: "Ring mail",
    horse: true,
    money: true,
    years: 5,
    teaches: [pick("arms", WARRIOR), ...skills(WARRIOR, "Jump"), ...skills(times("DEX", 5), "Ride")],
  },
  rogue: {
    note: "Stealth, light fingers, two blades and money.",
    money: true,
    years: 5,
    teaches: [...arms(ROGUE, "Shortsword"), ...ROGUERY],
  },
  sage: {
    note: "Literacy, healing and five more kinds of learning.",
    entryBy: "INT",
    entryAmount: 5,
    teaches: [
      pick("learning", times("INT", 3)),
      ...skills(times("INT", 5), "Literacy"),
      pick("speciality", times("INT", 5)),
      pick("languages", times("INT", 5)),
    ],
  },
  magician: { note: "Four spells, Literacy and three light arms.", entryBy: "guild", teaches: SORCERY },
};

const PEOPLE_STARTS: Record<People, Start> = {
  human: { note: "Starts with whatever a profession teaches.", teaches: [] },
  dwarf: {
    note: "Axe, shield and chain mail. Sees in the dark, and takes half from fire. Cannot ride or swim.",
    armour: "Chain mail",
    teaches: [
      ...arms(WARRIOR, "Battle axe", "Shield"),
      ...skills(WARRIOR, "Climb", "Hide", SPOT, "Disarm Traps"),
      ...skills(fixed(50), "Make Armour"),
    ],
  },
  elf: {
    note: "A quiet archer and a born magician, who holds fewer spells in memory but has no skill cap.",
    teaches: [...arms(WARRIOR, "Bow"), ...SORCERY, ...skills(ROGUE, ...STEALTH)],
  },
  goblin: {
    note: "A rogue’s skills, and leather. Sees in the dark, but daylight halves every skill. Cannot ride or swim.",
    armour: "Leather",
    teaches: [pick("weapon", ROGUE), ...ROGUERY],
  },
  troll: {
    note: "Heavy mace, shield and a thick skin. Sees in the dark, and is hurt by sunlight.",
    teaches: [pick("weapon", fixed(40)), ...arms(fixed(50), "Heavy mace", "Shield"), ...skills(fixed(50), "Hide")],
  },
};

const builtIn = <Id extends string>(id: Id) => ({ id, like: id, name: capitalised(id), revision: 0 });

export const BOOK_PEOPLES = fill(PEOPLES, (id): HousePeople => {
  const { alwaysStrong: _strong, fightsLike: _fights, ...rules } = PEOPLE_RULES[id];
  const dice = fill(CHARACTERISTICS, (name) => PEOPLE_DICE[id][name] ?? "3D6");
  return { type: "people", ...builtIn(id), dice, ...BODIES[id], ...rules, ...PEOPLE_STARTS[id] };
});

export const BOOK_PROFESSIONS = fill(
  PROFESSIONS,
  (id): HouseProfession => ({ type: "profession", ...builtIn(id), entryAmount: 1, ...PROFESSION_STARTS[id] }),
);

export const isBuiltIn = ({ id, like }: HousePeople | HouseProfession): boolean => id === like;

export const allPeoples = (house?: readonly Kept[]) => [...Object.values(BOOK_PEOPLES), ...ofType(house, "people")];

export const allProfessions = (house?: readonly Kept[]) => [
  ...Object.values(BOOK_PROFESSIONS),
  ...ofType(house, "profession"),
];

/** A people and a profession as a draft stores them. A house one that has left the device falls back on its like. */
export interface Origins {
  people: People;
  profession: Profession;
  housePeople?: string;
  houseProfession?: string;
  house?: readonly Kept[];
}

export const peopleIn = ({ people, housePeople, house }: Origins): HousePeople =>
  ofType(house, "people").find(({ id }) => id === housePeople) ?? BOOK_PEOPLES[people];

export const professionIn = ({ profession, houseProfession, house }: Origins): HouseProfession =>
  ofType(house, "profession").find(({ id }) => id === houseProfession) ?? BOOK_PROFESSIONS[profession];

const houseId = (entry: HousePeople | HouseProfession) => (isBuiltIn(entry) ? undefined : entry.id);

/** What to store for a choice of either. */
export const choosing = (entry: HousePeople | HouseProfession): Partial<Origins> =>
  entry.type === "people"
    ? { people: entry.like ?? "human", housePeople: houseId(entry) }
    : { profession: entry.like ?? "farm", houseProfession: houseId(entry) };

/** A people as `setPeople` takes it. */
export const asChoice = (people: HousePeople): People | HousePeople => (isBuiltIn(people) && people.like) || people;
