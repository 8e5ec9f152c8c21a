import { type Roller, rollTotal } from "../../dice/roll.ts";
import { creationFaults, pointsLeft, startingRange } from "../campaign/creation.ts";
import { ARMOUR, isMissile, WEAPONS } from "../content/gear.ts";
import { lessonNamed } from "../content/lessons.ts";
import type { RaceName } from "../content/races.ts";
import type { Attribute } from "../content/vocabulary.ts";
import { hasTalent, knows } from "../sheet/abilities.ts";
import type { Character } from "../sheet/character.ts";
import { adjustedDX, burdenOf } from "../sheet/derived.ts";
import { newCharacter } from "../sheet/origins.ts";

/** Where free points go: first to reach these figures, in this order, and then by chance. */
const AIMS: Record<Character["calling"], { least: [Attribute, number][]; rest: Attribute[] }> = {
  fighter: {
    least: [
      ["ST", 9],
      ["DX", 11],
    ],
    rest: ["ST", "DX"],
  },
  wizard: {
    least: [
      ["IQ", 9],
      ["ST", 8],
      ["DX", 11],
    ],
    rest: ["IQ", "IQ", "DX", "ST"],
  },
};

const MISSILE_SPELLS = ["Lightning", "Fireball", "Magic Fist"];
const OTHER_SPELLS = [
  ...[
    "Stone Flesh",
    "Freeze",
    "Blast",
    "Summon Bear",
    "Sleep",
    "Rope",
    "Reverse Missiles",
    "Summon Myrmidon",
    "Dazzle",
  ],
  ...[
    "Trip",
    "Summon Wolf",
    "Clumsiness",
    "Fire",
    "Confusion",
    "Blur",
    "Drop Weapon",
    "Slow Movement",
    "Image",
    "Light",
  ],
];
const OTHER_TALENTS = ["Toughness", "Knife", "Brawling", "Running"];

/** Armour is not worth a DX below this. */
const LEAST_DX = 10;

type Pick = <Each>(list: readonly Each[]) => Each | undefined;

function spendPoints(foe: Character, pick: Pick): void {
  const { least, rest } = AIMS[foe.calling];
  const hasRoom = (name: Attribute) => foe.attributes[name] < startingRange(foe.race, name).max;
  while (pointsLeft(foe) > 0) {
    const [short] = least.find(([name, figure]) => hasRoom(name) && foe.attributes[name] < figure) ?? [];
    foe.attributes[short ?? pick(rest.filter(hasRoom)) ?? "IQ"]++;
  }
}

/** Teaches something, unless a new character could not have it. */
function teach(foe: Character, name: string): boolean {
  const lesson = { ...lessonNamed(name), id: name };
  if (knows(foe, lesson) || creationFaults({ ...foe, abilities: [...foe.abilities, lesson] }).length > 0) return false;
  foe.abilities.push(lesson);
  return true;
}

function arm(foe: Character, pick: Pick): void {
  const { ST } = foe.attributes;
  const fitting = WEAPONS.filter((each) => !isMissile(each) && each.minimum <= ST && each.kind !== "staff");
  const heaviest = Math.max(...fitting.map(({ minimum }) => minimum));
  const weapon = pick(fitting.filter(({ minimum }) => minimum >= heaviest - 1));
  if (!weapon) return;
  foe.weapons.push({ ...weapon, id: weapon.name });
  if (weapon.talent) teach(foe, weapon.talent);

  const tryOn = (name: string) => {
    const armour = [
      ...foe.armour,
      ...ARMOUR.filter((each) => each.name === name).map((each) => ({ ...each, id: name })),
    ];
    const worn = { ...foe, armour };
    const fits = !burdenOf(worn) && adjustedDX(worn).value >= Math.min(LEAST_DX, foe.attributes.DX);
    if (fits) foe.armour = armour;
    return fits;
  };
  if (!weapon.twoHanded && tryOn("Small shield")) teach(foe, "Shield");
  ["Chainmail", "Leather", "Cloth"].some(tryOn);
  for (const name of OTHER_TALENTS) teach(foe, name);
}

function school(foe: Character, pick: Pick): void {
  MISSILE_SPELLS.some((name) => teach(foe, name));
  teach(foe, "Staff1");
  teach(foe, "Knife");
  const left = [...OTHER_SPELLS];
  for (let name = pick(left); name; name = pick(left)) teach(foe, left.splice(left.indexOf(name), 1).join());
  const dagger = WEAPONS.find(({ kind }) => kind === "knife");
  if (dagger && hasTalent(foe, "Knife")) foe.weapons.push({ ...dagger, id: dagger.name });
}

/** A new fighter or wizard who breaks no rule, and is ready to fight. */
export function quickFoe(race: RaceName, calling: Character["calling"], roller: Roller): Character {
  const dice = roller.unasked();
  const pick: Pick = (list) => list[list.length > 1 ? rollTotal(dice, 1, list.length, "A choice") - 1 : 0];
  const foe = newCharacter(`${race} ${calling}`, race, calling);
  spendPoints(foe, pick);
  (calling === "wizard" ? school : arm)(foe, pick);
  return foe;
}
