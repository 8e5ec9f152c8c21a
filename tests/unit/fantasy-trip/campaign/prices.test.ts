import { describe, expect, test } from "vitest";
import {
  buy,
  earnedXp,
  earnXp,
  priceOf,
  purchaseCautions,
  purchaseFaults,
  unspentXp,
} from "../../../../src/engine/fantasy-trip/campaign/experience.ts";
import { xpText } from "../../../../src/engine/fantasy-trip/campaign/prices.ts";
import { lessonNamed } from "../../../../src/engine/fantasy-trip/content/lessons.ts";
import { knows } from "../../../../src/engine/fantasy-trip/sheet/abilities.ts";
import { attributeCost, learningCost, PriceError } from "../../../../src/engine/index.ts";
import { act, hero, staffSpells } from "../support.ts";

const purchaseOf = (name) => (/^(ST|DX|IQ)$/.test(name) ? { attribute: name } : { lesson: lessonNamed(name) });
const rich = (character) => act(character, earnXp(100_000)).state;

describe("the public price list", () => {
  test("prices a point by the total that it reaches", () => {
    const totals = [24, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 48, 49];
    expect(totals.map((total) => attributeCost(total))).toEqual([
      100, 100, 200, 300, 600, 1000, 1000, 2000, 3000, 5000, 8000, 89_000, 144_000,
    ]);
    expect(Number.isSafeInteger(attributeCost(100))).toBe(true);
  });

  test.each([
    ["standard", 50, 45, 42],
    ["base", 25, 20, 46],
    ["cinematic", 10, 5, 50],
  ])("the %s tier", (tier, rate, humanRate, limit) => {
    const cost = (more) => learningCost({ kind: "talent", tier, iq: 9, slots: 2, ...more }) / 18;
    expect([cost(), cost({ human: true })]).toEqual([rate, humanRate]);
    expect([limit - 1, limit].map((attributeTotal) => cost({ attributeTotal }))).toEqual([rate, 2 * rate]);
    expect(cost({ kind: "language", attributeTotal: 60 })).toBe(rate);
  });

  test("has defaults", () => expect(learningCost({ kind: "spell", iq: 12 })).toBe(600));

  test.each([
    [() => attributeCost(35.5), /total must be a whole number/],
    [() => attributeCost("36"), /not “36”/],
    [() => attributeCost(1e9), /from 1 to 100/],
    [() => learningCost(), /kind must be/],
    [() => learningCost({ kind: "talent" }), /iq must be/],
    [() => learningCost({ kind: "talent", iq: 9, tier: "toString" }), /tier must be/],
    [() => learningCost({ kind: "talent", iq: 9, slots: -1 }), /slots must be/],
    [() => learningCost({ kind: "talent", iq: 9, human: "no" }), /human must be/],
  ])("names a bad argument: %#", (call, message) => {
    expect(call).toThrow(PriceError);
    expect(call).toThrow(message);
  });
});

describe("a character's prices", () => {
  test.each([
    ["Elf fighter", [12, 14, 10], "Toughness", 900],
    ["Human fighter", [12, 14, 10], "Toughness", 810],
    ["Human fighter", [14, 14, 14], "Toughness", 1620],
    ["Dwarf wizard", [16, 16, 14], "Fireball", 120, "cinematic"],
    ["Dwarf wizard", [18, 16, 16], "Fireball", 240, "cinematic"],
    ["Elf fighter", [14, 16, 14], "Dwarvish", 1050],
    ["Orc fighter", [14, 14, 11], "ST", 1000],
    ["Orc fighter", [14, 14, 11], "DX", 2000],
    ["Halfling fighter", [12, 14, 9], "ST", 600],
    ["Halfling fighter", [11, 14, 10], "ST", 300],
    ["Bear People fighter", [13, 10, 12], "IQ", 600],
    ["Elf wizard", [9, 12, 11], "Bow", 1400],
    ["Elf wizard", [9, 12, 14], "Alchemy", 2100],
    ["Elf fighter", [9, 12, 11], "Blur", 1200],
    ["Elf wizard", [9, 12, 12], "Sorcerers’ Tongue", 1800],
    ["Elf wizard", [9, 12, 12], "Centaur", 700],
    ["Elf wizard", [9, 12, 12], "Troll", 350],
  ])("%s with %j pays for %s: %i", (who, attributes, name, xp, spellTier = "standard") => {
    const character = hero(who, attributes);
    character.rulings.tiers.spell = spellTier;
    expect(priceOf(character, purchaseOf(name)).value).toBe(xp);
  });

  test("shows every part", () => {
    const wizard = hero("Human wizard", [14, 14, 14], { knows: ["Knife"] });
    expect(priceOf(wizard, purchaseOf("Sword"))).toEqual({
      value: 1260,
      parts: [
        ["Standard tier", "50"],
        ["Human", "−5 = 45"],
        ["IQ level", "× 7"],
        ["Slots, knowing Knife", "× 1"],
        ["A talent for a wizard", "× 2"],
        ["Attribute total of 42 or more", "× 2"],
      ],
    });
    wizard.rulings.classSurcharge = false;
    expect(priceOf(wizard, purchaseOf("Sword")).value).toBe(630);
  });

  test("are written in thousands", () =>
    expect([0, -100, 1000, -1234567].map(xpText)).toEqual(["0", "−100", "1,000", "−1,234,567"]));
});

describe("spending", () => {
  test("the ledger keeps what was paid through a change of tier", () => {
    const { state } = act(rich(hero("Elf fighter", [12, 14, 10])), buy(purchaseOf("Toughness")));
    state.rulings.tiers.talent = "cinematic";
    expect(state.ledger.at(-1)).toMatchObject({ name: "Toughness", xp: -900 });
    expect([unspentXp(state), earnedXp(act(state, earnXp(-500)).state)]).toEqual([99_100, 99_500]);
  });

  test.each([
    ["Elf fighter", "Toughness II", "Toughness II needs ST 14 and Toughness."],
    ["Elf fighter", "Staff1", "A fighter can never learn Staff1."],
    ["Elf fighter", "ManaStaff 1", "A fighter can never learn ManaStaff 1."],
    ["Elf wizard", "ManaStaff 1", "ManaStaff 1 needs Staff2."],
    ["Elf wizard", "ManaStaff 3", "ManaStaff 3 needs ManaStaff 2."],
    ["Elf wizard", "Staff3", "Staff3 needs IQ 13 and Staff2."],
  ])("%s may not buy %s", (who, name, fault) => {
    expect(purchaseFaults(rich(hero(who, [9, 12, 11])), purchaseOf(name))).toEqual([fault]);
  });

  test("a broken rule is logged, and does not stop the purchase", () => {
    const { state, outcome } = act(hero("Elf fighter", [9, 12, 11]), buy(purchaseOf("DX")));
    expect([state.attributes.DX, unspentXp(state), outcome.notes]).toEqual([
      13,
      -100,
      ["Allowed anyway: You are 100 XP short."],
    ]);
  });

  test.each([
    ["Elf wizard", "Fireball", []],
    ["Elf wizard", "Ogre", []],
    ["Elf wizard", "Stop", ["Stop needs IQ 13."]],
    ["Elf wizard", "Knife", ["Knife takes 2 slots; a point of IQ brings 1."]],
    ["Elf fighter", "Knife", []],
    ["Elf fighter", "Blur", ["Blur takes 3 slots; a point of IQ brings 1."]],
    ["Elf wizard", "Sorcerers’ Tongue", ["Sorcerers’ Tongue is bought only with XP.", expect.any(String)]],
  ])("%s reaching IQ 12 fills the slot with %s", (who, name, faults) => {
    const [character, purchase] = [rich(hero(who, [9, 12, 11])), { attribute: "IQ", ...purchaseOf(name) }];
    expect(purchaseFaults(character, purchase)).toEqual(faults);
    const { state } = act(character, buy(purchase));
    expect([knows(state, lessonNamed(name)), unspentXp(state)]).toEqual([true, 99_900]);
  });

  test("only a wizard has Sorcerers’ Tongue free at IQ 16", () => {
    const speaks = (who, IQ) =>
      knows(act(hero(who, [9, 12, IQ]), buy(purchaseOf("IQ"))).state, { kind: "language", name: "sorcerers' tongue" });
    expect([speaks("Elf wizard", 14), speaks("Elf wizard", 15), speaks("Elf fighter", 15)]).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("warns of a fighter's spells, a ManaStaff with no room, and a zombie's cap", () => {
    expect(purchaseCautions(hero("Elf fighter", [9, 12, 11]), purchaseOf("Blur"))).toEqual([
      expect.stringMatching(/talents must fill more slots/),
    ]);
    const wizard = hero("Elf wizard", [9, 12, 11], { knows: staffSpells(2, 11) });
    expect(purchaseCautions(wizard, purchaseOf("ManaStaff 12"))).toEqual([expect.stringMatching(/no more than 11/)]);
    expect(purchaseFaults(rich(hero("Elf fighter", [16, 9, 8], { livingST: 8 })), purchaseOf("ST"))).toEqual([
      "This zombie cannot pass ST 16.",
    ]);
  });
});
