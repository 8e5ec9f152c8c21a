import { expect, test } from "vitest";
import { judge } from "../../../src/engine/core/action.ts";
import { secureRoller } from "../../../src/engine/dice/roll.ts";
import { buy, earnXp, unspentXp } from "../../../src/engine/fantasy-trip/campaign/experience.ts";
import { readyFighter } from "../../../src/engine/fantasy-trip/campaign/ready-made.ts";
import { openWindow, reopened } from "./support.ts";

/** What is stored after two windows, neither having heard of the other, have each carried out an action. */
async function doneInBoth(action) {
  const window = await openWindow();
  const items = [{ id: "torch", name: "Torch", quantity: 5, weight: 1 }];
  const ledger = [{ id: "start", name: "Earned", xp: 1000, parts: [] }];
  const first = await window.create(
    { ...readyFighter("Brynja"), money: 100, items, ledger },
    await window.loadKind("fantasy-trip"),
  );
  for (const session of [first, await reopened(first.id)]) {
    session.commit(judge(session.kind, session.state, action, secureRoller));
    await session.sync();
  }
  return (await reopened(first.id)).state;
}

test("money, XP and quantities add across windows", async () => {
  const state = await doneInBoth((draft, roller) => {
    draft.money -= 30;
    draft.items[0].quantity += 2;
    return earnXp(50)(draft, roller);
  });
  expect([state.money, state.items[0].quantity, unspentXp(state)]).toEqual([40, 9, 1100]);
});

test("a point that two windows buy at once is paid for once", async () => {
  const state = await doneInBoth(buy({ attribute: "ST" }));
  expect([state.attributes.ST, unspentXp(state)]).toEqual([14, 900]);
});
