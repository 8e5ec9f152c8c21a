import { describe, expect, test } from "vitest";
import {
  afterPurchase,
  buy,
  earnXp,
  newSlotFaults,
  priceOf,
  purchaseFaults,
  unspentXp,
} from "../../../../src/engine/fantasy-trip/campaign/experience.ts";
import { planPurchases } from "../../../../src/engine/fantasy-trip/campaign/planner.ts";
import { reachableWishes, wishFor, wishPoints } from "../../../../src/engine/fantasy-trip/campaign/wishes.ts";
import { lessonNamed } from "../../../../src/engine/fantasy-trip/content/lessons.ts";
import { ATTRIBUTES, TIERS } from "../../../../src/engine/fantasy-trip/content/vocabulary.ts";
import { knows, learningFaults } from "../../../../src/engine/fantasy-trip/sheet/abilities.ts";
import { setAttribute } from "../../../../src/engine/fantasy-trip/sheet/origins.ts";
import { seededRandom } from "../../support.ts";
import { act, hero, picker, staffSpells } from "../support.ts";

const wishing = (character, [ST, DX, IQ], names = []) => ({
  ...character,
  wishes: { points: { ST, DX, IQ }, abilities: names.map((name) => ({ ...lessonNamed(name), id: name })) },
});
const orderOf = (character) => planPurchases(character).steps.map(({ name, price }) => `${name}: ${price.value}`);

/** The cost of the cheapest of all legal orders, with every way of filling each IQ slot. It takes no short cut. */
function bruteForce(character, points, lessons, seen = new Map()) {
  const key = `${Object.values(points)} ${lessons.map(({ name }) => name)}`;
  if (seen.has(key)) return seen.get(key);
  const purchases = [
    ...ATTRIBUTES.filter((each) => points[each]).map((attribute) => ({ attribute })),
    ...lessons.filter((each) => !learningFaults(character, each).length).map((lesson) => ({ lesson })),
    ...lessons
      .filter((each) => points.IQ && !newSlotFaults(character, each).length)
      .map((lesson) => ({ attribute: "IQ", lesson })),
  ];
  const costs = purchases.map((purchase) => {
    const { attribute, lesson } = purchase;
    const left = attribute ? { ...points, [attribute]: points[attribute] - 1 } : points;
    const rest = bruteForce(
      afterPurchase(character, purchase),
      left,
      lessons.filter((each) => each !== lesson),
      seen,
    );
    return priceOf(character, purchase).value + rest;
  });
  seen.set(key, costs.length ? Math.min(...costs) : 0);
  return seen.get(key);
}

const TANGLES = [
  ["Knife", "Sword", "Fencer", "Weapon Expertise (Sword)", "Weapon Expertise (Knife)", "Tactics", "Climbing"],
  ["Shield", "Shield Expertise", "Literacy", "Mathematician", "Toughness", "Toughness II", "Diplomacy", "Ogre"],
  [...staffSpells(3, 2), "Fireball", "Blur", "Flight", "Sorcerers’ Tongue", "Sleep"],
];

function seededWisher(seed) {
  const random = seededRandom(seed);
  const pick = picker(random);
  const [IQ, ST] = [9 + (random() % 5), 11 + (random() % 4)];
  const who = `${pick(["Human", "Orc", "Halfling", "Hobgoblin", "Bear People"])} ${pick(["fighter", "wizard"])}`;
  const character = hero(who, [ST, pick([36, 39, 40, 41, 41, 44]) - ST - IQ, IQ]);
  character.rulings.classSurcharge = random() % 3 > 0;
  for (const each of ["talent", "spell"]) character.rulings.tiers[each] = pick(["standard", ...TIERS]);
  const names = pick(TANGLES).filter(() => random() % 4 > 0);
  return wishing(character, [random() % 3, random() % 2, random() % 4], names.slice(0, 6));
}

describe("the planner", () => {
  test("keeps a half-price ST for the dearest point", () => {
    expect(orderOf(wishing(hero("Orc fighter", [14, 12, 12]), [1, 1, 0]))).toEqual(["DX 13: 1000", "ST 15: 1000"]);
  });

  test("buys a point above the racial maximum while points are cheap", () => {
    expect(orderOf(wishing(hero("Halfling fighter", [12, 14, 9]), [1, 1, 0]))).toEqual(["ST 13: 600", "DX 15: 600"]);
  });

  test("learns before the doubling, and fills the IQ slot with the dearest lesson", () => {
    const wizard = wishing(hero("Elf wizard", [14, 15, 12]), [0, 0, 1], ["Blur", "Fireball", "Sleep"]);
    expect(orderOf(wizard)).toEqual(["Blur: 400", "Sleep: 550", "IQ 13, with Fireball: 5000"]);
  });

  test("takes Knife before Sword", () => {
    expect(orderOf(wishing(hero("Elf fighter", [9, 12, 9]), [0, 0, 0], ["Sword", "Knife"]))).toEqual([
      "Knife: 350",
      "Sword: 350",
    ]);
  });

  test("says why a wish is left out", () => {
    const plan = planPurchases(
      wishing(hero("Elf wizard", [9, 12, 15]), [0, 0, 1], ["Staff2", "Sorcerers’ Tongue", "Aid"]),
    );
    expect([...plan.leftOut.values()]).toEqual(["Staff2 needs Staff1.", "It comes free on the way.", "Already known."]);
  });

  test("matches brute force, with an order that can really be bought", () => {
    for (let seed = 0; seed < 100; seed++) {
      const character = seededWisher(seed);
      const { reachable } = reachableWishes(character);
      const { steps, total } = planPurchases(character);
      const withKnife = [lessonNamed("Knife"), ...reachable.filter(({ name }) => name !== "Knife")];
      const costs = [reachable, withKnife].map((lessons) => bruteForce(character, character.wishes.points, lessons));
      expect(total, `seed ${seed}`).toBe(Math.min(...costs));

      let state = act(character, earnXp(total)).state;
      for (const { purchase } of steps) {
        expect(purchaseFaults(state, purchase)).toEqual([]);
        state = act(state, buy(purchase)).state;
      }
      expect(unspentXp(state)).toBe(0);
      expect(state.wishes.points).toEqual({ ST: 0, DX: 0, IQ: 0 });
      expect(reachable.filter((lesson) => !knows(state, lesson))).toEqual([]);
    }
  });

  test("stops at a zombie's cap, and leaves out what needs more", () => {
    const plan = planPurchases(wishing(hero("Human fighter", [9, 12, 9], { livingST: 5 }), [3, 0, 0], ["Toughness"]));
    expect(plan.steps.map(({ name }) => name)).toEqual(["ST 10"]);
    expect([plan.fault, ...plan.leftOut.values()]).toEqual([
      "This zombie cannot pass ST 10.",
      "Toughness needs ST 12.",
    ]);
  });

  test("asks for a list to be split, and shows no order, when the search runs out", () => {
    const wizard = wishing(hero("Elf wizard", [14, 15, 12]), [1, 1, 1], ["Blur", "Fireball", "Sleep"]);
    expect(planPurchases(wizard, 3)).toMatchObject({
      steps: [],
      fault: expect.stringMatching(/Plan it in two halves/),
    });
    expect(planPurchases(wizard).fault).toBeUndefined();
  });

  test("plans the longest list", () => {
    const spells = ["Blur", "Fire", "Trip", "Rope", "Sleep", "Blast", "Freeze", "Stop", "Lightning", "Teleport"];
    const { steps, leftOut } = planPurchases(
      wishing(hero("Orc wizard", [10, 10, 12]), [5, 5, 5], [...staffSpells(5, 15), ...spells]),
    );
    expect([steps.length, leftOut.size]).toEqual([40, 0]);
  });
});

describe("the wish list", () => {
  test("takes in what a wish needs first", () => {
    const { wishes } = act(hero("Human fighter", [12, 12, 10]), wishFor(lessonNamed("Weapon Mastery (Bow)"))).state;
    expect(wishes.points).toEqual({ ST: 0, DX: 2, IQ: 3 });
    expect(wishes.abilities.map(({ name }) => name)).toEqual(["Bow", "Weapon Expertise (Bow)", "Weapon Mastery (Bow)"]);
  });

  test("refuses to outgrow the planner", () => {
    expect(() => act(hero("Human fighter", [12, 12, 8]), wishPoints("ST", 16))).toThrow(/at most 15 attribute points/);
  });
});

describe("a Knife that was not wished for", () => {
  const orc = hero("Orc fighter", [13, 12, 10]);

  test("is planned where it lets Sword into a slot", () => {
    expect(orderOf(wishing(orc, [0, 0, 2], ["Sword"]))).toEqual(["IQ 11, with Knife: 300", "IQ 12, with Sword: 600"]);
    expect(planPurchases(wishing(orc, [0, 0, 1], ["Sword"])).total).toBe(650);
  });

  test("is left out where it saves nothing", () => {
    expect(orderOf(wishing(orc, [0, 0, 0], ["Sword"]))).toEqual(["Sword: 700"]);
  });
});

test.each([
  [14, 15],
  [10, 15],
  [17, 17],
])("with ST set by hand to %i, a wish for ST 15 stands at %i", (ST, goal) => {
  const { wishes } = act(wishing(hero("Orc fighter", [13, 12, 10]), [2, 0, 0]), setAttribute("ST", ST)).state;
  expect(wishes.points).toEqual({ ST: goal - ST, DX: 0, IQ: 0 });
});
