import { fill } from "../../core/fields.ts";
import type { Character } from "../sheet/character.ts";
import { SAGE_SKILLS, setSkill } from "../sheet/skills.ts";
import { CHARACTERISTICS, type People, type Profession } from "../sheet/vocabulary.ts";
import { type ArmourName, newArmour } from "./armour.ts";
import { newCharacter, newItem } from "./peoples.ts";
import { newSorcerersStaff, newWeapon, type WeaponName } from "./weapons.ts";

export interface ReadyMade {
  name: string;
  about: string;
  people?: People;
  profession: Profession;
  age: number;
  /** STR, CON, SIZ, INT, POW, DEX, CHA */
  scores: number[];
  armour: ArmourName[];
  /** With `staffPOW`, the staff is a sorcerer's. */
  weapons: Partial<Record<WeaponName, { attack?: number; parry?: number }>>;
  staffPOW?: number;
  skills: Record<string, number>;
  spells?: [id: string, name: string, chance: number, kept?: "book"][];
  artifact?: [name: string, spell: string, level: number, chance: number];
}

export const READY_MADE: readonly ReadyMade[] = [
  {
    name: "Sangor the Sorcerer",
    about: "Five spells, a staff and a shortsword",
    profession: "magician",
    age: 30,
    scores: [10, 14, 9, 15, 17, 15, 12],
    armour: ["Cuirboilli"],
    weapons: {
      Shortsword: { attack: 60, parry: 60 },
      Staff: { attack: 50, parry: 55 },
      Dagger: { attack: 45, parry: 45 },
    },
    staffPOW: 15,
    skills: { Literacy: 50 },
    spells: [
      ["blast", "Blast", 45],
      ["lift", "Lift", 60],
      ["fire", "Fire/Frost", 60],
      ["heal", "Heal/Wound", 70],
      ["salamander", "Conjure/Dismiss Salamander", 45, "book"],
    ],
  },
  {
    name: "Havnor the Strong",
    about: "Chain mail, broadsword and crossbow",
    profession: "warrior",
    age: 25,
    scores: [16, 10, 13, 10, 9, 14, 10],
    armour: ["Chain mail"],
    weapons: { Broadsword: { attack: 65, parry: 60 }, Shield: { parry: 60 }, Crossbow: { attack: 60 } },
    skills: { Literacy: 10, Jump: 70, Ride: 70 },
  },
  {
    name: "Rugbel the Rogue",
    about: "Quick hands and an amulet against magic",
    profession: "rogue",
    age: 23,
    scores: [12, 11, 13, 13, 14, 17, 11],
    armour: ["Leather"],
    weapons: { Shortsword: { attack: 70, parry: 70 }, Dagger: { attack: 65, parry: 35 } },
    skills: {
      ...fill(["Jump", "Climb", "Listen", "Hide", "Spot Hidden Item", "Move Quietly"], () => 70),
      ...fill(["Cut Purse", "Fine Manipulation"], () => 85),
    },
    artifact: ["Amulet", "countermagic", 4, 70],
  },
  {
    name: "Sherl the Sage",
    about: "A healer with a sword and one spell",
    profession: "sage",
    age: 25,
    scores: [12, 15, 10, 17, 14, 12, 9],
    armour: ["Cuirboilli"],
    weapons: {
      Broadsword: { attack: 65, parry: 45 },
      Shield: { parry: 55 },
      "Spear, two hands": { attack: 50, parry: 50 },
    },
    skills: { ...fill(SAGE_SKILLS, () => 51), Literacy: 85, "First Aid": 85 },
    spells: [["vision", "Vision", 40]],
  },
  {
    name: "A farmhand",
    about: "Tough, well armoured and untrained",
    profession: "farm",
    age: 20,
    scores: [14, 16, 12, 11, 8, 10, 10],
    armour: ["Leather", "Ring mail"],
    weapons: { "Battle axe": { attack: 30, parry: 25 }, Shield: { parry: 20 }, Javelin: { attack: 20 } },
    skills: {},
  },
];

export function fromReadyMade(ready: ReadyMade): Character {
  const character = newCharacter(ready.name, ready.people);
  character.age = ready.age;
  character.professions = [ready.profession];
  character.characteristics = fill(CHARACTERISTICS, (name) => ready.scores[CHARACTERISTICS.indexOf(name)] ?? 0);
  character.armour = ready.armour.map((name) => newArmour(name, name));
  for (const [name, chance] of Object.entries(ready.skills)) setSkill(character, name, chance);

  const weapons = Object.entries(ready.weapons).map(([name, { attack, parry }]) => {
    if (attack) setSkill(character, name, attack, "attack");
    if (parry) setSkill(character, name, parry, "parry");
    const staffPOW = name === "Staff" && ready.staffPOW;
    return staffPOW ? newSorcerersStaff(staffPOW, name) : newWeapon(name as WeaponName, name);
  });
  character.weapons.unshift(...weapons);

  for (const [id, name, chance, kept] of ready.spells ?? []) {
    character.spells.push({ id, name, chance, ticked: false, kept: kept ?? "memory" });
  }
  if (ready.artifact) {
    const [name, id, level, chance] = ready.artifact;
    const powers = [{ id, level, wordKnown: true }];
    character.items.push({ ...newItem(name, name), place: "ready", magic: { type: "artifact", powers, chance } });
  }
  return character;
}
