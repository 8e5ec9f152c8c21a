import type { Creature, Impact, Working } from "./working.ts";

const creature = (
  name: string,
  [ST, DX, IQ, move]: [number, number, number, number],
  [attack, dice, adds]: [string, number, number],
  more: Partial<Creature> = {},
): Creature => ({ name, ST, DX, IQ, move, hide: 0, attack, dice, adds, kind: "natural", ...more });

/** Where a creature of one's own starts from. */
export const PLAIN_CREATURE = creature("Creature", [10, 10, 8, 10], ["Attack", 1, 0]);

export const CREATURES: readonly Creature[] = [
  creature("Wolf", [10, 14, 6, 12], ["Bite", 1, 1], { emblem: "wolf-head" }),
  creature("Myrmidon", [12, 12, 8, 10], ["Broadsword", 2, 0], { kind: "sword", emblem: "barbute" }),
  creature("Bear", [30, 11, 6, 8], ["Bite", 2, 2], { emblem: "lion" }),
  creature("Gargoyle", [20, 11, 8, 8], ["Fist", 2, 0], { hide: 3, flies: 16, emblem: "dragon-head" }),
  creature("Giant", [30, 9, 8, 8], ["Club", 3, 3], { kind: "club", emblem: "dwarf-face" }),
];

const reaching =
  (reach: Working["reach"]) =>
  (...impacts: Impact[]): Working => ({ reach, impacts });
const [friend, foe, area, place] = [reaching("friend"), reaching("foe"), reaching("area"), reaching("place")];

const paced = (pace: number): Impact => ({ pace, turns: 4, addsTime: true });
const shaded = (name: string, by: number): Impact => ({
  name,
  meleePenalty: by,
  rangedPenalty: by,
  dark: true,
  turns: 1,
});

/** What each listed spell is for, and its figures where it has any. The words hold no figure that can be edited. */
export const LISTED_SPELLS: Record<string, [purpose: string, working?: Working]> = {
  Aid: [
    "Lends strength, skill or wits for a moment.",
    friend(...["ST", "DX", "IQ"].map((name) => ({ name, [name]: 1, perST: true, turns: 2 }))),
  ],
  Avert: ["Drives somebody away from the caster.", foe({ keepsOff: 2 })],
  Blast: ["Hurts everyone beside the caster, friend or foe.", area({ dice: 1 })],
  Blur: ["Makes the subject’s outline hard to follow.", friend({ veil: 4 })],
  "Break Weapon": ["Ruins something in a foe’s hand.", foe({ breaks: true })],
  Clumsiness: ["Makes a foe fumble.", foe({ DX: -2, perST: true, turns: 3, largeST: 30, largeTurns: 1 })],
  Confusion: [
    "Clouds a mind, so that spells above its lowered IQ cannot be cast.",
    foe({ IQ: -2, perST: true, turns: 3 }),
  ],
  "Control Animal": ["Takes command of a beast.", foe({ obeys: true, saves: true })],
  "Control Person": ["Takes command of a person.", foe({ obeys: true, saves: true })],
  "Create Wall": ["Makes one hex solid."],
  Dazzle: ["A flash that catches everyone who can see, but the caster.", area({ DX: -3, turns: 3, megahexes: 5 })],
  "Detect Magic": ["Tells whether something is magical."],
  "Dispel Illusions": ["Ends the illusions round the caster.", place({ megahexes: 5 })],
  "Drop Weapon": ["Opens one of a foe’s hands.", foe({ drops: true, largeST: 20, largeCost: 2 })],
  Fire: [
    "Sets one hex alight. Armour counts against it.",
    place({ name: "Crossing", hits: 2 }, { name: "Stopping in it", hits: 4, DX: -2, turns: 1 }),
  ],
  Fireball: ["Hurls flame at one target."],
  Flight: ["Lifts the subject into the air.", friend({ flies: 12, evasion: 4, meleePenalty: 2, rangedPenalty: 4 })],
  Freeze: ["Holds a foe stock still.", foe({ helpless: true, turnDice: 2, immuneST: 30 })],
  Illusion: ["Shows something that is not there, and that passes for real."],
  Image: ["Shows something that is not there, to the eye alone."],
  Invisibility: ["Hides the subject from sight.", friend({ veil: 6 })],
  "Iron Flesh": ["Hardens the subject’s body, in place of Stone Flesh.", friend({ stops: 6, family: "flesh" })],
  Light: ["Gives light to see by."],
  Lightning: ["Throws a bolt at one target."],
  "Mage Sight": ["Shows what magic or the dark would hide.", friend({ sees: true })],
  "Magic Fist": ["Strikes one target from afar."],
  "Reverse Missiles": ["Turns shots back on whoever sent them.", friend({ reverses: true })],
  Rope: [
    "Binds a foe ever tighter.",
    foe({ DX: -2, pace: 50, tightens: 1, helplessAt: 2, escapable: true, immuneST: 20 }),
  ],
  Shadow: ["Darkens one hex.", place(shaded("Attacking into it", 4), shaded("Out of or through it", 6))],
  "Shock Shield": ["Punishes whoever comes to grips with the subject.", friend({ shockDice: 1 })],
  Sleep: ["Sends a foe to sleep for hours.", foe({ helpless: true, wakes: true, immuneST: 20 })],
  "Slow Movement": ["Drags at a foe’s feet.", foe(paced(50))],
  "Speed Movement": ["Quickens the subject’s feet.", friend(paced(200))],
  "Spell Shield": ["Keeps magic off the subject. Whoever casts at them still pays.", friend({ warded: true })],
  "Stone Flesh": ["Hardens the subject’s body, in place of Iron Flesh.", friend({ stops: 4, family: "flesh" })],
  Stop: ["Roots a foe to the spot.", foe(paced(0))],
  Teleport: ["Carries the caster elsewhere in an instant."],
  Trip: ["Takes a foe’s legs away.", foe({ falls: true, largeST: 30, largeCost: 4 })],
  ...Object.fromEntries(
    CREATURES.map((summons) => [
      `Summon ${summons.name}`,
      [`Calls a ${summons.name.toLowerCase()} to fight for the caster.`, { ...place(), summons }],
    ]),
  ),
};
