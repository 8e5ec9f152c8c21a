import * as v from "valibot";
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../../../src/engine/core/words.ts";
import { march, rest, secondsToFill } from "../../../../src/engine/fantasy-trip/campaign/rest.ts";
import { attack } from "../../../../src/engine/fantasy-trip/combat/attack.ts";
import { takeDamage } from "../../../../src/engine/fantasy-trip/combat/damage.ts";
import { nextTurn } from "../../../../src/engine/fantasy-trip/combat/turns.ts";
import { figuresOf, USUAL } from "../../../../src/engine/fantasy-trip/content/base-game.ts";
import { cast } from "../../../../src/engine/fantasy-trip/magic/casting.ts";
import { topicsBy } from "../../../../src/engine/fantasy-trip/reference/topics.ts";
import { adjustedDX, burdenOf, easyLoad, movement } from "../../../../src/engine/fantasy-trip/sheet/derived.ts";
import { resultOf, rollAttribute } from "../../../../src/engine/fantasy-trip/sheet/rolls.ts";
import { usualRulings } from "../../../../src/engine/fantasy-trip/sheet/rulings.ts";
import { act, hero, kind, staffSpells } from "../support.ts";

const ruled = (figures, more = {}, who = "Human fighter") =>
  hero(who, [12, 12, 12], { rulings: { ...usualRulings(), ...figures }, ...more });
const carrying = (weight) => ({ items: [{ id: "Sack", name: "Sack", quantity: 1, weight }] });
const blow = (amount) => takeDamage({ amount, kind: "direct", fromFront: true });

test.each([
  [{ load1: 2 }, 24, 10, 12],
  [{ load1: 2 }, 25, 8, 12],
  [{ loadMA1: 9, loadDX1: 1 }, 49, 9, 11],
  [{ load2: 5, loadMA2: 5, loadDX2: 3 }, 61, 5, 9],
  [{ load3: 7, loadMA3: 3, loadDX3: 4 }, 85, 3, 8],
  [{ loadMA3: 3, loadDX3: 4 }, 121, 3, 8],
  [{ greatestLoad: 20 }, 240, 4, 10],
  [{ greatestLoad: 3 }, 37, 0, 10],
])("with %o, ST 12 under %i lb has MA %i and DX %i", (figures, pounds, MA, DX) => {
  const character = ruled(figures, carrying(pounds));
  expect([movement(character).value, adjustedDX(character).value]).toEqual([MA, DX]);
});

test("a dwarf doubles the table's own bands", () => {
  const dwarf = (pounds) => ruled({ load1: 2 }, carrying(pounds), "Dwarf fighter");
  expect([easyLoad(dwarf(0)), burdenOf(dwarf(48)), burdenOf(dwarf(49)).move]).toEqual([48, undefined, 8]);
});

test.each([
  [{ reels1: 3, falls1: 4 }, 2, false, false],
  [{ reels1: 3, falls1: 4 }, 3, true, false],
  [{ reels1: 3, falls1: 4 }, 4, true, true],
  [{ fromST2: 12 }, 8, false, false],
  [{ fromST2: 12, reels2: 6, falls2: 7 }, 7, true, true],
  [{ fromST3: 12, reels3: 1, falls3: 2 }, 2, true, true],
])("with %o, %i hits: reeling %s, fallen %s", (figures, hits, reeling, fallen) => {
  const { state } = act(ruled(figures), blow(hits));
  expect(state).toMatchObject({ reeling, fallen });
  expect(act(state, nextTurn).state.reeling).toBe(reeling);
});

test("reeling and low ST cost what the table says", () => {
  const { state, outcome } = act(ruled({ reelingDX: 4, weakAt: 6, weakDX: 1 }), blow(6));
  expect(outcome.notes).toContain("Your next action is at −4 DX");
  expect(adjustedDX(state).parts.slice(1)).toEqual([
    ["Reeling", "−4"],
    ["ST 6 or less", "−1"],
  ]);
  expect(adjustedDX(ruled({ weakDX: 0 }, { wounds: 10 })).value).toBe(12);
});

test("a blow that leaves no next action does not speak of one", () => {
  expect(act(ruled({}), blow(12)).outcome.notes.join()).not.toContain("next action");
});

test("rest and marching go at the table's rates", () => {
  const hurt = ruled({ fatigueMinutes: 10, woundHours: 12 }, { wounds: 4, fatigue: 7 });
  expect(act(hurt, rest(HOUR)).state).toMatchObject({ wounds: 4, fatigue: 1 });
  expect(act(hurt, rest(DAY)).state).toMatchObject({ wounds: 2, fatigue: 0 });
  expect(act(ruled({ tiringLoad: 5, marchMinutes: 20 }, carrying(61)), march(HOUR)).state.fatigue).toBe(3);
});

test("time put by under a slower rate gives no point at once", () => {
  const more = { knows: staffSpells(2, 1), fatigue: 4, rested: { wounds: 0, fatigue: 14 * MINUTE } };
  const wizard = ruled({ fatigueMinutes: 2 }, more, "Human wizard");
  expect(secondsToFill(wizard)).toBe(18 * MINUTE);
  expect(act(wizard, rest(MINUTE)).state.fatigue).toBe(4);
  const laden = ruled({ marchMinutes: 3 }, { ...carrying(121), marched: 9 * MINUTE });
  expect(act(laden, march(MINUTE)).state.fatigue).toBe(0);
});

test.each([
  [{ tripleTo: 4, doubleTo: 6 }, 3, 10, { 4: "triple", 6: "double", 7: "success" }],
  [{ tripleTo: 0 }, 4, 10, { 4: "double", 6: "success" }],
  [{ succeedsTo: 7 }, 3, 2, { 7: "success", 8: "failure" }],
  [{ succeedsTo: 0 }, 8, 2, { 8: "failure" }],
  [{ failsFrom: 17 }, 3, 20, { 16: "success", 17: "fumble" }],
  [{ fumbleFrom: 16, disasterFrom: 17 }, 4, 10, { 19: "failure", 20: "fumble", 22: "disaster" }],
  [{ disasterFrom: 19 }, 4, 10, { 24: "fumble" }],
])("with %o, %i dice against %i give %o", (changed, dice, target, results) => {
  const test = { dice, target, figures: { ...USUAL, ...changed } };
  for (const [total, result] of Object.entries(results)) expect(resultOf(test, +total)).toBe(result);
});

test("attacks, attribute rolls and castings all go by the table's figures", () => {
  const more = { knows: ["Knife", "Sleep"], gear: ["Dagger"] };
  const wizard = ruled({ failsFrom: 12, fumbleFrom: 13, failedSpellST: 2 }, more, "Human wizard");
  expect(act(wizard, attack("Dagger"), 13).outcome.verdict).toBe("Miss · weapon dropped");
  expect(act(wizard, rollAttribute("IQ"), 12).outcome.verdict).toBe("Failure");
  expect(act(wizard, cast("Sleep"), 12).state.fatigue).toBe(2);
});

test.each(Object.keys(USUAL))("the reference follows %s", (name) => {
  const figures = figuresOf(ruled({ [name]: USUAL[name] + 1 }));
  expect(topicsBy(figures)).not.toEqual(topicsBy(USUAL));
});

test.each([{ fatigueMinutes: 0 }, { woundHours: 0 }, { marchMinutes: 0 }, { reels1: 0 }, { weakDX: -1 }])(
  "a stored %o is refused",
  (figures) => expect(v.is(kind.schema, ruled(figures))).toBe(false),
);
