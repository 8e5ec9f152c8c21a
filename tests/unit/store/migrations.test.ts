import { expect, test } from "vitest";
import { disk, openWindow, sangor } from "./support.ts";

// A made-up format 0, which kept hit points left, out of 14, where format 1 keeps damage taken.

function fromFormat0({ state }) {
  state.damage = 14 - state.hitPointsLeft;
  delete state.hitPointsLeft;
}

const toLeft = (value) => [{ op: "set", path: ["hitPointsLeft"], value }];

async function withOldRecord(migration = fromFormat0) {
  const { damage: _, ...state } = { ...sangor(), hitPointsLeft: 9 };
  const undo = [14, 12].map((left) => ({ id: `step${left}`, label: "Wound", changes: toLeft(left) }));
  const old = { format: 0, id: "old", kind: "magic-world", state, changedAt: 1, undo, redo: [], log: [], logPages: 0 };
  await disk.set("record:old", old);
  const window = await openWindow();
  window.MIGRATIONS[0] = migration;
  return { window, old };
}

test("an old record opens in today's shape, and the original stays until the first save", async () => {
  const { window, old } = await withOldRecord();
  const session = await window.openById("old");
  expect(session.state.damage).toBe(5);
  expect(await disk.get("record:old")).toEqual(old);

  await window.undoOrRedo(session, "undo");
  await session.sync();
  expect(await disk.all()).toMatchObject({ "record:old": { format: window.FORMAT, state: { damage: 2 } } });
  expect((await window.readRoster()).unreadable).toEqual([]);
  await window.undoOrRedo(session, "undo");
  expect(session.state.damage).toBe(0);
});

test.each([
  ["throws", (record) => record.no.such.thing],
  ["gives a bad state", () => {}],
])("a migration that %s leaves the original as it was", async (_, migration) => {
  const { window, old } = await withOldRecord(migration);
  await expect(window.openById("old")).rejects.toThrow(/damaged/);
  expect((await window.readRoster()).unreadable).toMatchObject([{ stored: old }]);
  expect(await disk.all()).toEqual({ "record:old": old });
});

test("what an old window could not save is migrated too", async () => {
  const { window, old } = await withOldRecord();
  const parts = { old: { outcome: { label: "Wound" }, changes: toLeft(6) } };
  const wound = { type: "step", records: ["old"], parts, id: "a", at: 2, by: "w", turn: 1 };
  window.writeUnsaved(window.unsavedKey("w"), { records: [old], pending: [wound] });
  await window.recoverUnsaved();
  await window.settled();
  expect((await disk.get("record:old")).state.damage).toBe(8);
});

test("an old backup is migrated as it is read", async () => {
  const { window, old } = await withOldRecord();
  const { id, kind, state } = old;
  const backup = await window.parseBackup(
    JSON.stringify({ app: "Familiar", format: 0, records: [{ id, kind, state }] }),
  );
  expect(backup.records[0].record.state.damage).toBe(5);
});
