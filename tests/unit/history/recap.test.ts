import { expect, test } from "vitest";
import { diceOdds, meanOf } from "../../../src/engine/dice/odds.ts";
import { adventureStart, joinEvenings, momentOf } from "../../../src/engine/history/evenings.ts";
import { barsOf, successesOdds } from "../../../src/engine/history/luck.ts";
import { recapOf } from "../../../src/engine/history/recap.ts";
import { checksText, recapMessages, totalsText } from "../../../src/engine/history/recap-words.ts";

// The words all mislead, so a recap that read them would be wrong.
const logOf = (...steps) => steps.map((facts, i) => ({ id: `s${i}`, at: i, label: "Critical", tone: "great", facts }));
const check = (name, grade, odds = 0.5, who = undefined) => ({ type: "check", name, total: 1, grade, odds, who });
const of = (type, amount, name = undefined) => ({ type, amount, name });
const reversal = (step, undone) => ({ type: "reversal", step, undone });

const EVENING = logOf(
  [check("Sword", "critical"), of("dealt", 15)],
  [check("Sword", "special"), of("dealt", 4)],
  [check("Climb", "fumble"), of("harm", 13), { type: "vitality", vitality: "down" }],
  [of("healing", 3), { type: "vitality", vitality: "up" }],
  [check("Blast", "success"), { type: "spell", name: "Blast", cost: 2, worked: true }],
  [check("Blast", "failure"), { type: "spell", name: "Blast", cost: 1, worked: false }],
  [of("goods", 0.1, "Cr"), of("goods", 0.2, "Cr"), of("goods", -5, "Cr"), of("goods", 1, "Ruby")],
  [of("gain", 100, "XP"), of("gain", -20, "XP")],
  [],
);

test("an evening adds up", () => {
  expect(recapMessages(recapOf(EVENING), "Sangor", "1 March")[0].split("\n")).toEqual([
    "Sangor",
    "1 March",
    "",
    "Criticals: Sword ×1",
    "Special successes: Sword ×1",
    "Fumbles: Climb ×1",
    "Damage: Given 19, at most 15 at once; Taken 13; Healed 3; Went down ×1",
    "Spells: Blast 1 of 2 worked, cost 3",
    "Loot: Ruby +1; Cr +0.3",
    "Spent or lost: Cr −5",
    "Gains: XP +80",
    "",
    "3 of 5 rolls succeeded, where the odds gave 2.5. The dice ran true.",
  ]);
});

test("an undone step is left out until it is redone, even if that was on a later evening", () => {
  const steps = [[of("harm", 5)], [of("harm", 1)], [reversal("s0", true)]];
  expect(recapOf(logOf(...steps)).taken.total).toBe(1);
  expect(recapOf(logOf(...steps, [reversal("s0", false)])).taken.total).toBe(6);
  expect(recapOf(logOf(...steps.slice(0, 2)), { undone: new Set(["s1"]) }).taken.total).toBe(5);
});

test("facts about others count only at the referee's table", () => {
  const log = logOf([check("Bite", "critical", 0.5, "wolf"), { ...of("harm", 4), who: "wolf" }]);
  expect(recapOf(log)).toEqual(recapOf([]));
  expect(recapOf(log, { everyone: true })).toMatchObject({ criticals: [["Bite", 1]], taken: { total: 4 } });
});

test("a referee's loot is what reached the treasure, not what a foe was given or stripped of", () => {
  const coins = (amount, who) => ({ ...of("goods", amount, "Cr"), who });
  const log = logOf([coins(30, "troll")], [coins(-30, "troll"), coins(30, "hoard")], [coins(-10, "hoard")]);
  expect(recapOf(log, { everyone: true })).toMatchObject({ loot: [["Cr", 30]], spent: [["Cr", 10]] });
});

test("a referee's recap does not call a fallen character a creature", () => {
  const log = logOf([{ type: "vitality", vitality: "dead", who: "Sangor" }]);
  expect(recapMessages(recapOf(log, { everyone: true }), "Tuesdays", "", true)[0]).toContain("Damage: Died ×1");
});

test("a secret roll is left out", () => {
  expect(recapOf(logOf([check("Listen", "fumble"), { type: "secret" }]), { everyone: true })).toEqual(recapOf([]));
});

test("entries from before there were facts are owned up to", () => {
  const recap = recapOf(logOf(undefined, undefined, []));
  expect(recap).toMatchObject({ untold: 2, criticals: [] });
  expect(recapMessages(recap, "Sangor", "")[0]).toContain("2 entries are from before");
});

test("the odds of a number of successes are exact", () => {
  const odds = [...successesOdds([0.5, 0.2, 1, 0])];
  expect(odds.map(([count, chance]) => [count, +chance.toFixed(12)])).toEqual([
    [1, 0.4],
    [2, 0.5],
    [3, 0.1],
  ]);
  expect(meanOf(successesOdds(Array(20_000).fill(0.3)))).toBeCloseTo(6000, 4);
});

test.each([
  ["success", 3, "Kind dice: they do this well 12.5% of the time."],
  ["failure", 4, "Cruel dice: they do this badly 6.3% of the time."],
  ["success", 200, "they do this well <0.1% of the time."],
])("a run of %s, %i long, is named with its chance", (grade, count, words) => {
  expect(checksText(recapOf(logOf(Array(count).fill(check("Luck", grade)))).checks)).toContain(words);
});

test("the dice most rolled for a total are set against their odds, unless those cannot be had", () => {
  const rolls = (dice, ...totals) => totals.map((total) => ({ type: "total", dice, total }));
  const { totals } = recapOf(logOf(rolls(undefined, 1, 1, 1), rolls("D4", 1), rolls("3D6", 9, 14)));
  expect(totalsText(totals)).toBe("2 rolls of 3D6 averaged 11.5, where the odds gave 10.5.");
  expect(recapOf(logOf(rolls("rubbish", 1))).totals).toBeUndefined();
});

test("a chart's bars hold every result, however unlikely", () => {
  const bars = barsOf(diceOdds("D100"), [1, 100, 100, 96]);
  expect(bars).toHaveLength(20);
  expect(bars.at(-1)).toEqual({ from: 96, to: 100, chance: expect.closeTo(0.05), share: 0.75 });
  expect(barsOf(successesOdds(Array(60).fill(0.1)), [60]).at(-1).share).toBe(1);
});

test("a recap of any size is one message, and says what it left out", () => {
  const name = (i) => `@${i}${"🐉".repeat(80)}`;
  const steps = Array.from({ length: 300 }, (_, i) => [
    ...["critical", "special", "fumble"].map((grade) => check(name(i), grade)),
    ...[of("goods", 1, name(i)), of("goods", -1, name(i)), of("gain", 1, name(i))],
    { type: "spell", name: name(i), cost: 1, worked: true },
  ]);
  const [message, ...more] = recapMessages(recapOf(logOf(...steps)), name(0), "Today");
  expect([more, message.length <= 2000, message.includes("@")]).toEqual([[], true, false]);
  expect(message).toMatch(/and 29\d more/);
});

test("an evening runs past midnight, and an adventure from the last gain", () => {
  const hours = [22, 25, 48, 49, 96, 120, 3];
  const log = hours.map((hour) => ({ at: hour * 3_600_000, facts: hour === 49 ? [of("gain", 1, "XP")] : [] }));
  const evenings = joinEvenings(log.map(momentOf));
  expect(evenings.map(({ first, last }) => `${first}-${last}`)).toEqual(["0-1", "2-3", "4-4", "5-5", "6-6"]);
  expect([0, 1, 2, 4].map((last) => adventureStart(evenings, last))).toEqual([0, 0, 2, 2]);
});
