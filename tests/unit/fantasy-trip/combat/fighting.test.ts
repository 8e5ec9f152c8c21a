import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../../../src/engine/core/words.ts";
import { march, rest } from "../../../../src/engine/fantasy-trip/campaign/rest.ts";
import { attack, attacksOf, weaponAim, weaponCautions } from "../../../../src/engine/fantasy-trip/combat/attack.ts";
import { harmFrom, takeDamage } from "../../../../src/engine/fantasy-trip/combat/damage.ts";
import { nextTurn } from "../../../../src/engine/fantasy-trip/combat/turns.ts";
import {
  damageOf,
  damageText,
  handDamage,
  setWeaponKind,
} from "../../../../src/engine/fantasy-trip/combat/weapon-damage.ts";
import { stockArmour } from "../../../../src/engine/fantasy-trip/content/gear.ts";
import {
  adjustedDX,
  currentST,
  fullST,
  hitsStopped,
  movement,
  vitality,
} from "../../../../src/engine/fantasy-trip/sheet/derived.ts";
import { newEffect } from "../../../../src/engine/fantasy-trip/sheet/effects.ts";
import { makeReady, readyIfRoom } from "../../../../src/engine/fantasy-trip/sheet/equipment.ts";
import { resultOf, rollAttribute, succeeds, successChance } from "../../../../src/engine/fantasy-trip/sheet/rolls.ts";
import { act, hero } from "../support.ts";

const LETTERS = { triple: "3", double: "2", success: "+", failure: "-", fumble: "d", disaster: "b" };
const totalsOf = (dice) => Array.from({ length: 5 * dice + 1 }, (_, i) => dice + i);

function armed(who, ST, name, { situation, ...more } = {}) {
  const character = hero(who, [ST, 12, 10], { gear: [name], ...more });
  if (situation) character.situations[situation] = true;
  return [character, attacksOf(character).find((weapon) => weapon.name === name)];
}

describe("rolls", () => {
  test.each([
    [3, 10, false, "32++++++------db"],
    [3, 2, false, "32+-----------db"],
    [3, 20, false, "32+++++++++++-db"],
    [4, 2, true, "32---------------ddbb"],
    [4, 12, true, "32+++++++--------ddbb"],
    [4, 30, true, "32++++++++++++++-ddbb"],
    [4, 2, false, "32+++------------ddbb"],
    [5, 30, true, "32+++++++++++++++++-dddbbb"],
  ])("every total of %i dice against %i, defended %s", (dice, target, defended, results) => {
    expect(
      totalsOf(dice)
        .map((total) => LETTERS[resultOf({ dice, target, defended }, total)])
        .join(""),
    ).toBe(results);
  });

  test("fewer than three dice have no sure result", () => {
    expect([succeeds({ dice: 2, target: 1 }, 2), succeeds({ dice: 2, target: 12 }, 12)]).toEqual([false, true]);
  });

  test("odds are exact", () => {
    const in216 = (target) => Math.round(successChance({ dice: 3, target }) * 216e6) / 1e6;
    expect([0, 10, 12, 18].map(in216)).toEqual([10, 108, 160, 206]);
  });

  test("ST is rolled as it is now", () => {
    const { outcome } = act(hero("Elf fighter", [12, 12, 10], { wounds: 3 }), rollAttribute("ST", 4), 10);
    expect(outcome).toMatchObject({ label: "ST, 4 dice against 9", verdict: "Failure" });
  });
});

describe("damage dealt", () => {
  test.each([
    ["Dwarf", 15, "Small ax", "1d+5"],
    ["Dwarf", 11, "Mace", "2d−1"],
    ["Human", 20, "Rapier", "1d+3"],
    ["Human", 14, "Rapier", "1d+2", { wounds: 9 }],
    ["Human", 20, "Dagger", "1d−1"],
    ["Human", 9, "Broadsword", "2d−1"],
    ["Elf", 15, "Longbow", "1d+3"],
    ["Elf", 12, "Light crossbow", "2d"],
    ["Halfling", 8, "Sling", "1d−1"],
    ["Human", 12, "Club", "1d+1"],
    ["Orc", 12, "Club", "1d+2", { situation: "handToHand" }],
    ["Orc", 12, "Dagger", "1d", { situation: "handToHand" }],
    ["Orc", 12, "Bare hands", "1d"],
    ["Gargoyle", 13, "Bare hands", "2d"],
    ["Gargoyle", 13, "Club", "2d+3"],
    ["Human", 12, "Bare hands", "2d−1", { hands: { dice: 2, adds: -1 } }],
    ["Human", 12, "Club", "2d+2", { hands: { dice: 2, adds: -1 } }],
    ["Centaur", 14, "Kick", "1d"],
    ["Reptile Men", 12, "Tail", "1d"],
    ["Reptile Men", 12, "Bare hands", "1d"],
    ["Reptile Men", 12, "Bare hands", "1d+2", { situation: "handToHand" }],
    ["Reptile Men", 12, "Bare hands", "1d+2", { werewolf: true, inBeastForm: true }],
    ["Human", 13, "Halberd", "3d", { situation: "charging" }],
    ["Human", 12, "Broadsword", "2d+1", { knows: ["Weapon Expertise (Sword)"] }],
    ["Human", 12, "Broadsword", "2d+2", { knows: ["Weapon Expertise (Sword)", "Weapon Mastery (Sword)"] }],
  ])("%s with ST %i and %s does %s", (race, ST, name, text, more) => {
    expect(damageText(damageOf(...armed(`${race} fighter`, ST, name, more)))).toBe(text);
  });

  test("a spear gains from a second hand, and loses that and the strength bonus when thrown", () => {
    const [character, spear] = armed("Human fighter", 13, "Spear");
    spear.twoHanded = true;
    expect([false, true].map((thrown) => damageText(damageOf(character, spear, thrown)))).toEqual(["1d+2", "1d"]);
  });

  test("bare hands go by ST", () => {
    expect([8, 9, 12, 13, 16, 17, 24, 25, 31, 41].map((ST) => damageText(handDamage(ST))).join(" ")).toBe(
      "1d−4 1d−3 1d−2 1d−1 1d 1d+1 1d+2 1d+3 2d+1 3d+1",
    );
  });
});

describe("attacks", () => {
  test.each([
    ["Spear", {}, 3, 12],
    ["Spear", { situation: "side" }, 3, 14],
    ["Spear", { situation: "rear" }, 3, 16],
    ["Spear", { situation: "set" }, 3, 14],
    ["Spear", { situation: "defended" }, 4, 12],
    ["Spear", { hexes: 3 }, 3, 9],
    ["Pike ax", {}, 3, 9],
    ["Rapier", { situation: "defended" }, 5, 12],
    ["Longbow", { megahexes: 2 }, 3, 12],
    ["Longbow", { megahexes: 3 }, 3, 11],
    ["Longbow", { megahexes: 6 }, 3, 10],
  ])("%s with %j rolls %i dice against %i", (name, more, dice, target) => {
    expect(
      weaponAim(...armed("Human fighter", 12, name, { knows: ["Pole Weapons", "Bow"], ...more }), more),
    ).toMatchObject({ dice, target });
  });

  test.each([
    [[3, 7], "Triple · 15 damage"],
    [[4, 7], "Double · 10 damage"],
    [[12, 2], "Hit · 0 damage"],
    [[13], "Miss"],
    [[17], "Miss · weapon dropped"],
    [[18], "Miss · weapon broken"],
  ])("a saber rolling %j: %s", (totals, verdict) => {
    const [character] = armed("Human fighter", 10, "Saber", { knows: ["Sword"] });
    const { outcome, state } = act(character, attack("Saber"), ...totals);
    expect(outcome.verdict).toBe(verdict);
    if (totals[0] > 16) expect(() => act(state, attack("Saber"))).toThrow(/Saber is (dropped|broken)/);
  });
});

describe("the body", () => {
  const carrying = (weight) => ({ items: [{ id: "sack", name: "Sack", quantity: 1, weight }] });

  test.each([
    ["Human", { gear: ["Leather", "Large shield"] }, [9, 8, 4]],
    ["Elf", { gear: ["Leather"] }, [10, 10, 2]],
    ["Elf", { gear: ["Chainmail"], knows: ["Running"] }, [9, 8, 3]],
    ["Snakemen", { gear: ["Cloth"], knows: ["Toughness", "Toughness II"] }, [11, 6, 5]],
    ["Human", carrying(40), [12, 10, 0]],
    ["Human", carrying(41), [12, 8, 0]],
    ["Human", carrying(61), [11, 6, 0]],
    ["Human", carrying(150), [10, 4, 0]],
    ["Human", carrying(151), [10, 0, 0]],
    ["Dwarf", carrying(80), [12, 10, 0]],
    ["Human", { wounds: 4, fatigue: 3 }, [9, 10, 0]],
  ])("%s with %j has DX, MA and hits stopped of %j", (race, more, figures) => {
    const character = hero(`${race} fighter`, [10, 12, 10], more);
    expect([adjustedDX, movement, hitsStopped].map((figure) => figure(character).value)).toEqual(figures);
  });

  test("beast form changes attributes, and a zombie's ST is capped", () => {
    const wolf = hero("Human fighter", [10, 12, 10], { werewolf: true, beastShifts: { ST: 10, DX: 0, IQ: 0 } });
    expect([wolf, { ...wolf, inBeastForm: true }, { ...wolf, inBeastForm: true, livingST: 8 }].map(fullST)).toEqual([
      10, 20, 16,
    ]);
  });

  test.each([
    ["weapon", true, "Stone Flesh", 3],
    ["weapon", false, "Stone Flesh", 5],
    ["occult", true, "Stone Flesh", 3],
    ["piercing", true, "Stone Flesh", 8],
    ["utter", true, "Iron Flesh", 12],
    ["utter", true, "spell shield", 0],
    ["occult", true, "Spell Shield", 0],
    ["direct", true, "Spell Shield", 12],
  ])("12 of %s damage, from the front %s, under %s does %i", (kind, fromFront, spell, hits) => {
    const more = { gear: ["Leather", "Large shield"], knows: ["Toughness"], effects: [newEffect(spell, "spell")] };
    expect(harmFrom(hero("Human fighter", [14, 12, 10], more), { amount: 12, kind, fromFront }).hits).toBe(hits);
  });

  const struck = (character, ...amounts) =>
    amounts.reduce(
      (state, amount) => act(state, takeDamage({ amount, kind: "weapon", fromFront: true })).state,
      character,
    );

  test.each([
    [20, [4], false, false],
    [20, [2, 3], true, false],
    [20, [4, 4], true, true],
    [30, [8], false, false],
    [30, [16], true, true],
    [50, [24], true, false],
  ])("ST %i taking %j in a turn: reeling %s, fallen %s", (ST, amounts, reeling, fallen) => {
    expect(struck(hero("Human fighter", [ST, 12, 10]), ...amounts)).toMatchObject({ reeling, fallen });
  });

  test("reeling lasts for one action, and hits do not add across turns", () => {
    const next = act(struck(hero("Human fighter", [20, 12, 10]), 5), nextTurn).state;
    const { outcome, state } = act(next, attack("Bare hands"), 11);
    expect([outcome.label, state.reeling]).toEqual(["Bare hands, 3 dice against 10", false]);
    expect(act(next, nextTurn).state.reeling).toBe(false);
    expect(act(next, rollAttribute("DX"), 9).state.reeling).toBe(true);
    expect(struck(state, 4)).toMatchObject({ reeling: false, fallen: false });
  });

  test.each([
    [9, 0, true, "conscious"],
    [5, 5, true, "unconscious"],
    [6, 5, true, "dying"],
    [6, 5, false, "unconscious"],
    [11, 0, false, "dying"],
  ])("ST 10 with %i wounds and %i fatigue, where fatigue kills %s, is %s", (wounds, fatigue, fatigueKills, state) => {
    const character = hero("Human fighter", [10, 12, 10], { wounds, fatigue });
    character.rulings.fatigueKills = fatigueKills;
    expect(vitality(character)).toBe(state);
  });

  test("rest keeps its part-periods", () => {
    const after = (...spans) =>
      spans.reduce(
        (state, span) => act(state, rest(span)).state,
        hero("Human fighter", [12, 12, 10], { wounds: 3, fatigue: 4 }),
      );
    expect(after(20 * MINUTE, 10 * MINUTE)).toMatchObject({ wounds: 3, fatigue: 2 });
    expect(after(3 * DAY, DAY)).toMatchObject({ wounds: 1, fatigue: 0 });
  });

  test.each([
    ["Buckler", {}, false],
    ["Helmet", {}, false],
    ["Helmet", { extra: true }, true],
  ])("one's own %s with %j puts nothing away, and is ready: %s", (name, sort, ready) => {
    const character = hero("Human fighter", [14, 12, 10], { gear: ["Chainmail", "Small shield"] });
    const piece = { ...stockArmour(name, 1, 0, 0), id: name, ...sort };
    character.armour.push(piece);
    readyIfRoom(character, piece);
    expect(character.armour.map((each) => each.ready)).toEqual([true, true, ready]);
    expect(makeReady(character, piece)).toEqual(ready ? [] : [`${piece.shield ? "Small shield" : "Chainmail"} stowed`]);
  });

  test("a minute's rest runs an effect down by 12 turns", () => {
    const effects = [0, 12, 13].map((turns) => ({ ...newEffect("Charm", `${turns}`), turns }));
    const { state } = act(hero("Human fighter", [10, 12, 10], { effects }), rest(MINUTE));
    expect(state.effects).toMatchObject([
      { id: "0", turns: 0 },
      { id: "13", turns: 1 },
    ]);
  });

  test("a march keeps its part-periods, and ends where the walker drops", () => {
    const first = act(hero("Human fighter", [10, 12, 10], carrying(110)), march(15 * MINUTE)).state;
    expect(act(first, march(15 * MINUTE)).state.fatigue).toBe(3);
    expect(act(first, march(DAY))).toMatchObject({
      outcome: { label: "Marched 1 hour 25 minutes" },
      state: { fatigue: 10 },
    });
  });

  test("a march tires only the heavily laden", () => {
    const left = (pounds) =>
      currentST(act(hero("Human fighter", [10, 12, 10], carrying(pounds)), march(35 * MINUTE)).state).value;
    expect([100, 101].map(left)).toEqual([10, 7]);
  });
});

test("attacking while fallen is named, before and after", () => {
  const fighter = hero("Human fighter", [12, 12, 8], { knows: ["Knife"], gear: ["Dagger"], fallen: true });
  expect(weaponCautions(fighter, fighter.weapons[0])).toEqual(["you have fallen"]);
  expect(act(fighter, attack("Dagger"), 15).outcome.notes).toEqual([
    "Allowed anyway: You have fallen, and have not stood up.",
  ]);
});

test("a club changed to another kind keeps the damage that it did", () => {
  const fighter = hero("Human fighter", [12, 12, 8], { gear: ["Club"] });
  const { state } = act(fighter, setWeaponKind("Club", "mace"));
  expect([damageText(damageOf(state, state.weapons[0])), state.weapons[0].talent]).toEqual(["1d+1", "Ax/Mace"]);
  expect(damageText({ dice: 0, adds: 3 })).toBe("3");
});
