import { expect, test } from "vitest";
import { muster } from "../../../../src/engine/magic-world/referee/muster.ts";
import { rollFind } from "../../../../src/engine/magic-world/referee/treasure.ts";
import { seededRoller } from "../../support.ts";
import { expectStorable, sceneOf } from "../referee/support.ts";
import { blank } from "./support.ts";

const barkskin = blank("spell", "Barkskin", { price: 800 });
const HOUSE = [barkskin, blank("skill", "Punting")];

function tableAfter(action, times) {
  const [scene, roller] = [sceneOf([]), seededRoller(1)];
  for (let i = 0; i < times; i++) action(scene, roller);
  expectStorable(scene);
  return scene.table;
}

const powersIn = (items) => items.flatMap(({ magic }) => magic?.powers ?? []).filter(({ id }) => id === barkskin.id);

test("a found potion may be of a house spell, at half its price", () => {
  const { items } = tableAfter(rollFind("Potion", HOUSE), 80).hoard;
  expect(items.find(({ name }) => name === "Potion of Barkskin")).toMatchObject({
    price: 400,
    magic: { powers: [{ house: barkskin, wordKnown: true }] },
  });
});

test("so may an artifact's, with its word unknown", () => {
  const [power] = powersIn(tableAfter(rollFind("Artifact", HOUSE), 80).hoard.items);
  expect(power).toMatchObject({ house: barkskin, wordKnown: false });
});

test("a dragon may know one, and a dwarf carry one", () => {
  const dragons = tableAfter(muster("Dragon", "9", HOUSE), 1).creatures;
  expect(dragons.find(({ spells }) => spells.some(({ name }) => name === "Barkskin")).house).toEqual([barkskin]);
  const carried = Array.from({ length: 12 }, (_, seed) => {
    const scene = sceneOf([]);
    muster("Dwarf", "30", HOUSE)(scene, seededRoller(seed));
    return scene.table.creatures.flatMap(({ items }) => items);
  });
  expect(powersIn(carried.flat())[0].house).toEqual(barkskin);
});
