import type { Topic } from "../../reference.ts";
import { capitalised } from "../../words.ts";
import { PEOPLES } from "../vocabulary.ts";
import { PEOPLE_DICE } from "./people-dice.ts";
import * as prices from "./prices.ts";

const group = "Campaigns";

export const CAMPAIGN_TOPICS: Topic[] = [
  {
    id: "peoples",
    group,
    title: "Peoples",
    facts: PEOPLES.map((people) => [
      capitalised(people),
      Object.entries(PEOPLE_DICE[people])
        .map((entry) => entry.join(" "))
        .join(", ") || "3D6, as is any not listed",
    ]),
    text: [
      "A dwarf has the warrior’s percentage in battle axe, shield, Climb, Hide, Spot Hidden Item and Disarm Traps, and Make Armour 50.",
      "An elf has the warrior’s in bow, the rogue’s in Move Quietly, Hide, Spot Hidden Item and Listen, and starts as a magician.",
      "A goblin has the rogue’s skills, with any weapon for the shortsword. A troll has heavy mace and shield at 50, and another weapon at 40.",
      "Dwarves and goblins cannot ride or swim. Anyone else who makes POW × 3 starts with Swim at DEX × 5.",
    ],
    readings: [
      "A people’s start replaces a profession’s, and only the guild adds to it.",
      "An elf’s INT and POW dice.",
    ],
  },
  {
    id: "professions",
    group,
    title: "Professions",
    facts: [
      ["Warrior entry", "all seven characteristics, summed"],
      ["Sage entry", "INT × 5"],
      ["Magician entry", `INT + POW, +1 for each ${prices.GIFT_STEP} Cr given`],
    ],
    text: [
      "A warrior has three weapons and Jump at the mean of STR, CON and DEX × 5, and Ride at DEX × 5.",
      "A rogue has shortsword, dagger, Jump, Climb, Listen, Hide, Spot Hidden Item and Move Quietly at STR + CON + INT + POW + DEX, and Cut Purse and Fine Manipulation at DEX × 5. Warrior and rogue each take five years, and bring INT × 1D100 Cr.",
      "A sage has Literacy and one other sage skill at INT × 5, and the rest at INT × 3.",
      "A magician has Literacy 50, and four spells, dagger, staff and a one-handed weapon at INT × 3. Those spells, and the warrior’s and rogue’s chief percentages, round up to a multiple of 5.",
      `The guild hears one application a year. Past ${prices.GUILD_AGE}, it also asks ${prices.GUILD_FEE_DICE} Cr.`,
    ],
    readings: ["A start never lowers a percentage, and includes the weapons that it teaches."],
  },
  {
    id: "improving",
    group,
    title: "Getting better",
    facts: [
      ["Experience", "+5 on a D100 of 100 − skill or less"],
      ["POW gain", "+1 a week later, on a D20 of 25 − POW or less"],
      ["Training", `+5 for a month and ${prices.TRAINING_FEE} Cr, up to INT × 5`],
      ["Research", "INT + POW each month"],
      ["Inventing a spell", `${prices.INVENTION_MONTHS} successful months`],
      ["Making a staff", `1 POW, and ${prices.STAFF_MONTHS} months at ${prices.STAFF_MONTHLY} Cr`],
    ],
    text: [
      "Sage skills have no cap. A magician’s others stop at DEX × 4, and a sage’s at DEX × 5, but for Listen, Spot Hidden Item and one weapon.",
      "A new spell starts at INT × 3. A non-magician can only buy one, at 25. Teaching a skill takes 90 in it.",
    ],
    readings: ["A gain stops at a cap, and a magician’s spells are free of it. POW gain goes by the permanent score."],
  },
];
