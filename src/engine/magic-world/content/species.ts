import type { Weapon } from "../sheet/character.ts";
import type { HousePeople } from "../sheet/house-entries.ts";
import type { People, Trait } from "../sheet/vocabulary.ts";
import type { ArmourChoice } from "./armour.ts";
import type { SpellChoice } from "./house-spells.ts";
import type { WeaponChoice } from "./weapons.ts";

/** A creature's SIZ also stands for its STR and CON. */
export const ROLLED = ["SIZ", "INT", "POW", "DEX"] as const;

/** With no damage, it knocks down. */
export type NaturalAttack = [name: string, chance: number, damage?: string, more?: Partial<Weapon>];

export interface Species {
  plural: string;
  dice: [SIZ: string, INT: string, POW: string, DEX: string];
  /** Gives it that people's move, skin and senses. */
  people?: People | HousePeople;
  move?: number;
  skin?: number;
  armour?: ArmourChoice;
  traits?: Trait[];
  attacks?: NaturalAttack[];
  /** Each with its percentage, for attack and parry alike. */
  arms?: [name: WeaponChoice, chance: number | "DEX ×5"][];
  /** Its percentage with whatever else it picks up. */
  anyWeapon?: number;
  skills?: Record<string, number>;
  spells?: [spell: SpellChoice, chance: number][];
  pack?: string;
  /** Its Crowns, and what its POW is multiplied by for the chance of a magic item. */
  carries?: [crowns: string, itemMultiplier: number];
  rules: string;
}

export const BREATH = "Fiery breath";

const SPOT = "Spot Hidden Item";
const QUIET = "Move Quietly";

const TROLL: Species = {
  plural: "trolls",
  dice: ["3D6+6", "3D6", "3D6", "3D6"],
  people: "troll",
  armour: "Ring mail",
  arms: [
    ["Heavy mace", 50],
    ["Shield", 50],
  ],
  anyWeapon: 40,
  skills: { Hide: 50 },
  carries: ["2D20", 1],
  rules: "Sees in the dark. Each full hour of sunlight does it 1D6.",
};

const TABLE = {
  Chimaera: {
    plural: "chimaerae",
    dice: ["3D6+12", "1D6", "4D6", "3D6"],
    move: 30,
    skin: 8,
    attacks: [
      ["Lion bite", 50, "1D10"],
      ["Butt", 50, "2D6"],
      ["Claw", 60, "1D8+1D6"],
      ["Dragon bite", 30, "2D8"],
      [BREATH, 60, "3D6", { special: "fire" }],
    ],
    skills: { Hide: 50, Jump: 75 },
    rules: "All three heads and a claw strike in one round, but there is no claw when it breathes. It has no treasure.",
  },
  Demon: {
    plural: "demons",
    dice: ["2D6+6", "3D6", "3D6", "3D6"],
    skin: 2,
    attacks: [
      ["Claw", 50, "1D8"],
      ["Butt", 50, "1D6"],
    ],
    skills: { Listen: 75 },
    rules: "No two are alike: each has 1D6+1 features.",
  },
  Dragon: {
    plural: "dragons",
    dice: ["4D6+30", "3D6+6", "3D6+12", "3D6"],
    move: 30,
    skin: 10,
    traits: ["fireImmune"],
    attacks: [
      [BREATH, 60, "3D6", { special: "fire", range: 60 }],
      ["Poison cloud", 60, "3D6", { special: "poison", range: 60 }],
      ["Claw", 50, "4D6"],
      ["Bite", 50, "2D8+2D6"],
      ["Wing", 50],
      ["Tail", 60],
    ],
    skills: { Fly: 90, [SPOT]: 80, Jump: 75, Listen: 75 },
    rules:
      "Flies 60 m a round. It breathes fire or poison over a circle 3 m across, up to 60 m away. Fire cannot hurt it. It knows up to INT spells, and lies on SIZ × 100 Cr.",
  },
  Dwarf: {
    plural: "dwarves",
    dice: ["2D6+3", "3D6", "3D6", "3D6"],
    people: "dwarf",
    armour: "Chain mail",
    arms: [
      ["Battle axe", 50],
      ["Shield", 50],
      ["Crossbow", 40],
    ],
    skills: { [SPOT]: 60, Hide: 50, Climb: 50, "Disarm Traps": 60 },
    carries: ["2D100", 2],
    rules: "Sees in the dark, and takes half from fire.",
  },
  Elf: {
    plural: "elves",
    dice: ["3D6+2", "2D6+6", "2D6+6", "2D6+6"],
    people: "elf",
    armour: "Leather",
    arms: [
      ["Bow", 50],
      ["Broadsword", 50],
    ],
    skills: { [QUIET]: 75, Hide: 75, [SPOT]: 75, Listen: 75 },
    carries: ["1D20", 1],
    rules: "With DEX 13 or more, it shoots twice a round.",
  },
  Ghost: {
    plural: "ghosts",
    dice: ["0", "3D6", "2D6+6", "0"],
    move: 10,
    traits: ["ghost"],
    skills: { [QUIET]: 100, Hide: 100 },
    rules:
      "It sets its POW against a victim’s before anyone else moves. A victim who loses faints, and only a CON ×5 roll keeps them alive. One who holds out may strike back, and be rid of it until the next day. Dispel Magic can banish it; weapons do nothing.",
  },
  Goblin: {
    plural: "goblins",
    dice: ["2D6+2", "3D6", "3D6", "3D6+4"],
    people: "goblin",
    armour: "Cuirboilli",
    anyWeapon: 45,
    rules: "Sees in the dark. Daylight halves its skills.",
  },
  Horse: {
    plural: "horses",
    dice: ["4D6+12", "1", "3D6", "3D6"],
    move: 36,
    skin: 1,
    attacks: [
      ["Kick", 25, "2D6"],
      ["Bite", 25, "1D8"],
      ["Plunge", 25, "4D6"],
    ],
    rules: "One attack a round. It costs SIZ × 100 Cr.",
  },
  Manticore: {
    plural: "manticores",
    dice: ["4D6+12", "2D6+3", "3D6", "4D6"],
    move: 30,
    skin: 4,
    attacks: [
      ["Sting", 50, "3D6", { special: "poison" }],
      ["Claw", 40, "3D6"],
      ["Bite", 40, "1D10"],
    ],
    skills: { Fly: 75, [SPOT]: 50, [QUIET]: 60, Hide: 75, Jump: 80 },
    rules: "Flies 45 m a round. A sting that gets through carries 3D6 poison.",
  },
  "Skeletal guardian": {
    plural: "skeletal guardians",
    dice: ["1D10", "0", "1", "2D6+6"],
    armour: "Chain mail",
    traits: ["brittle"],
    arms: [
      ["Broadsword", "DEX ×5"],
      ["Shield", "DEX ×5"],
    ],
    rules: "Any damage past its armour destroys it. Blast and impaling weapons do it their minimum.",
  },
  Troll: TROLL,
  "Troll magician": { ...TROLL, plural: "troll magicians", rules: `Knows INT ÷ 2 spells. ${TROLL.rules}` },
  Wolf: {
    plural: "wolves",
    dice: ["2D4+4", "1", "3D6", "2D6+6"],
    move: 30,
    skin: 1,
    attacks: [["Bite", 50, "2D6"]],
    pack: "4D6",
    rules: "It can pull its prey down, SIZ against SIZ.",
  },
} satisfies Record<string, Species>;

export type CreatureName = keyof typeof TABLE;

export const BESTIARY: Record<CreatureName, Species> = TABLE;

/** A house creature's species. `like` is the built-in one whose special rules it shares. */
export type Breed = Species & { name: string; like?: CreatureName };

export type CreatureChoice = CreatureName | Breed;

export const breedOf = (choice: CreatureChoice): Breed =>
  typeof choice === "string" ? { ...BESTIARY[choice], name: choice, like: choice } : choice;

/** Undefined for a character, or for a creature of the referee's own. */
export const speciesOf = (creature = ""): Species | undefined =>
  Object.hasOwn(BESTIARY, creature) ? BESTIARY[creature as CreatureName] : undefined;
