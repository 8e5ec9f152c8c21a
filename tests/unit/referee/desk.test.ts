import { expect, test } from "vitest";
import { rollNamed } from "../../../src/engine/magic-world/chances.ts";
import { newItem } from "../../../src/engine/magic-world/peoples.ts";
import { join, seatFor } from "../../../src/engine/magic-world/referee/muster.ts";
import { orderOf, passTurn, startNextRound } from "../../../src/engine/magic-world/referee/order.ts";
import { findThing, giveCoins, giveThing } from "../../../src/engine/magic-world/referee/treasure.ts";
import { playStep, STOPS } from "../../../src/engine/magic-world/referee/vault.ts";
import { openWindow } from "../store/support.ts";
import { sceneOf } from "./support.ts";

/** Sherl, who has 1000 Cr, and Havnor, seated with real records. */
async function seatedPair() {
  const { create, travel } = await openWindow();
  const { Sherl, Havnor } = sceneOf(["Sherl", "Havnor"]).characters;
  Sherl.purse.crowns = 1000;
  const sheets = [await create(Sherl), await create(Havnor)];
  const ids = sheets.map(({ id }) => id);
  const desk = await (await import("../../../src/ui/magic-world/referee/desk.ts")).openDesk();
  await desk.act(join(sheets.map(({ id, state }) => seatFor(id, state))), ids);
  const crowns = () => [desk.state.table.hoard, ...sheets.map(({ state }) => state)].map(({ purse }) => purse.crowns);
  return { desk, travel, ids, sherl: sheets[0], crowns };
}

test("a gift that is undone on its owner's page goes back to the treasure, though the rest has gone", async () => {
  const { desk, travel, ids, sherl } = await seatedPair();
  const gems = (being) => being.items.find(({ name }) => name === "Gem")?.quantity ?? 0;
  const held = () => [desk.state.table.hoard, sherl.state].map(gems);
  await desk.act(findThing({ ...newItem("Gem", "gem"), quantity: 10 }));
  const [{ id }] = desk.state.table.hoard.items;
  await desk.act(giveThing(id, ids[0], 3));
  await desk.act(giveThing(id, ids[1], 7));
  await travel(sherl, "undo");
  expect(held()).toEqual([3, 0]);
  await travel(sherl, "redo");
  expect(held()).toEqual([0, 3]);
});

test("a share of coins that is undone on one page is undone for all", async () => {
  const { desk, travel, ids, sherl, crowns } = await seatedPair();
  await desk.act(({ table }) => {
    table.hoard.purse.crowns = 100;
    return { label: "Found coins" };
  });
  await desk.act(giveCoins(ids, { crowns: 100 }));
  expect(crowns()).toEqual([0, 1050, 50]);
  await travel(sherl, "undo");
  expect(crowns()).toEqual([100, 1000, 0]);
});

test("a price that is undone on the payer's page comes back from the seller", async () => {
  const { desk, travel, sherl, crowns } = await seatedPair();
  await desk.act(playStep(STOPS[0].steps[0], sherl.id));
  expect(crowns()[1]).toBeLessThan(1000);
  await travel(sherl, "undo");
  expect(crowns()).toEqual([0, 1000, 0]);
});

test("a round that is undone on one page leaves the order as it stands", async () => {
  const { desk, travel, sherl } = await seatedPair();
  await desk.act(startNextRound);
  await desk.act(passTurn(orderOf(desk.state)[0]));
  const { table } = desk.state;
  await travel(sherl, "undo");
  expect(desk.state.table).toBe(table);
  for (const _ of ["pass", "round"]) await travel(desk.session, "undo");
  expect([desk.state.table, ...Object.values(desk.state.characters)].map((each) => each.roundsPassed)).toEqual([
    0, 0, 0,
  ]);
});

test("a gift that the table can no longer take back stays with its owner", async () => {
  const { desk, travel, ids, sherl } = await seatedPair();
  await desk.act(findThing(newItem("Orb", "orb")));
  await desk.act(giveThing(desk.state.table.hoard.items[0].id, ids[0]));
  for (let i = 0; i < 101; i++) {
    await desk.act(({ table }) => {
      table.hoard.purse.crowns++;
      return { label: "Found a coin" };
    });
  }
  await expect(travel(sherl, "undo")).rejects.toThrow(/cannot be undone/);
  expect(sherl.state.items.map(({ name }) => name)).toContain("Orb");
});

test("a roll that changes nothing is still logged on the roller's sheet, and undone with the table's step", async () => {
  const { desk, travel, ids, sherl } = await seatedPair();
  const { fighterActor } = await import("../../../src/ui/magic-world/referee/desk.ts");
  await fighterActor(desk, ids[0]).act(rollNamed("Luck"));
  const latest = ({ record }) => record.peek().log.at(-1).facts;
  expect(latest(desk.session)).toMatchObject([{ type: "check", name: "Luck", who: ids[0] }]);
  expect(latest(sherl)).toMatchObject([{ type: "check", name: "Luck", odds: 0.7 }]);
  await travel(desk.session, "undo");
  expect(latest(sherl)).toMatchObject([{ type: "reversal", undone: true }]);
});
