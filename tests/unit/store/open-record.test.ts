import { describe, expect, test, vi } from "vitest";
import { act, disk, eventOf, openWindow, reopened, sangor, wound } from "./support.ts";

const numbered = (count, prefix = "") => Array.from({ length: count }, (_, i) => `${prefix}${i}`);
const labelsOf = async (window, session) => (await window.readWholeLog(session.latest.peek())).map((it) => it.label);

describe("one window", () => {
  test("the last 100 changes undo after a restart, and redo after another, however many rolls lie between", async () => {
    const session = await (await openWindow()).create();
    const states = [];
    for (const label of numbered(130)) {
      act(session, label, (it) => Object.assign(it, { damage: it.damage + 1, notes: label }));
      states.push(session.state);
      act(session, "A roll", () => {});
    }
    await session.sync();

    for (const [type, expected] of [
      ["undo", states[29]],
      ["redo", states[129]],
    ]) {
      const window = await openWindow();
      const again = await window.openById(session.id);
      while (again.latest.peek()[type].length > 0) await window.undoOrRedo(again, type);
      await again.sync();
      expect((await reopened(session.id)).state).toEqual(expected);
    }
  });

  test.each([1, 7, 333])("paging the log loses nothing, saving after every %i entries", async (burst) => {
    const window = await openWindow();
    const session = await window.create();
    for (const [i, label] of numbered(333).entries()) {
      session.commit({ outcome: { label }, changes: [] });
      if ((i + 1) % burst === 0) await session.sync();
    }
    await session.sync();
    expect(await labelsOf(window, await reopened(session.id))).toEqual(numbered(333));
    expect(session.latest.peek().log.length).toBeLessThan(50);
  });

  test("what a tap writes does not grow with the log", async () => {
    const session = await (await openWindow()).create();
    const costAfter = async (taps) => {
      for (const _ of numbered(taps)) wound(session);
      await session.sync();
      const put = vi.spyOn(IDBObjectStore.prototype, "put");
      wound(session);
      await session.sync();
      const written = put.mock.calls.map(([value]) => JSON.stringify(value).length);
      put.mockRestore();
      return written;
    };
    const [early, late] = [await costAfter(200), await costAfter(1999)];
    expect(late).toHaveLength(1);
    expect(late[0]).toBeLessThan(early[0] + 10);
  });

  test("opening a character is one request, whatever else is stored", async () => {
    const first = await openWindow();
    const [{ id }] = await Promise.all(numbered(5).map(() => first.create()));
    const transaction = vi.spyOn(IDBDatabase.prototype, "transaction");
    await reopened(id);
    expect(transaction).toHaveBeenCalledOnce();
  });

  test("a state that could not be read back is never stored", async () => {
    const window = await openWindow();
    await expect(window.create({ ...sangor(), age: -1 })).rejects.toThrow(/cannot hold/);
    const session = await window.create();
    expect(() => act(session, "Age", (it) => Object.assign(it, { age: 0.5 }))).toThrow(/cannot hold/);
    expect(Object.values(await disk.all()).map(({ state }) => state.age)).toEqual([sangor().age]);
  });

  test.each([
    ["a fault deep in a list", { op: "set", path: ["skills", sangor().skills[0].id, "chance"], value: "high" }],
    ["a missing field", { op: "remove", path: ["purse"] }],
    ["a state that is no object", { op: "set", path: [], value: null }],
  ])("%s is refused", async (_, change) => {
    const session = await (await openWindow()).create();
    expect(() => session.commit({ outcome: { label: "Edit" }, changes: [change] })).toThrow(/cannot hold/);
    expect(session.state).toEqual(sangor());
  });
});

describe("two windows", () => {
  test("200 interleaved changes are all kept, in the state and in the log", async () => {
    const window = await openWindow();
    const one = await window.create();
    const two = await reopened(one.id);
    for (const i of Array(100).keys()) {
      wound(one, `one ${i}`);
      wound(two, `two ${i}`);
      if (i % 3) await (i % 2 ? one : two).sync();
    }
    await Promise.all([one.sync(), two.sync()]);
    await Promise.all([one.refresh(), two.refresh()]);
    expect([one.state.damage, two.state.damage]).toEqual([200, 200]);
    expect((await labelsOf(window, one)).sort()).toEqual([...numbered(100, "one "), ...numbered(100, "two ")].sort());
  });

  test("a step undone in both at once is undone once", async () => {
    const first = await openWindow();
    const one = await first.create({ ...sangor(), damage: 5 });
    wound(one);
    await one.sync();
    const second = await openWindow();
    const two = await second.openById(one.id);
    await Promise.all([first.undoOrRedo(one, "undo"), second.undoOrRedo(two, "undo")]);
    await Promise.all([first.settled(), second.settled()]);
    expect((await reopened(one.id)).state.damage).toBe(5);
  });
});

describe("a step across records", () => {
  async function linkedPair() {
    const window = await openWindow();
    const [a, b] = [await window.create(), await window.create()];
    window.commitStep([a, b].map((record) => ({ record, event: eventOf(record, "Blast", (it) => it.damage++) })));
    await window.settled();
    const restarted = await openWindow();
    const damage = async () => Promise.all([a, b].map(async ({ id }) => (await restarted.openById(id)).state.damage));
    return { window: restarted, a: await restarted.openById(a.id), bId: b.id, damage };
  }

  test("is undone and redone whole after a restart, beneath a later change", async () => {
    const { window, a, bId, damage } = await linkedPair();
    wound(await window.openById(bId));
    await window.undoOrRedo(a, "undo");
    expect(await damage()).toEqual([0, 1]);
    await window.undoOrRedo(await window.openById(bId), "redo");
    expect(await damage()).toEqual([1, 2]);
  });

  test("is never half redone", async () => {
    const { window, a, bId, damage } = await linkedPair();
    await window.undoOrRedo(a, "undo");
    act(await window.openById(bId), "Notes", (it) => Object.assign(it, { notes: "new" }));
    await expect(window.undoOrRedo(a, "redo")).rejects.toThrow(/cannot be redone/);
    expect(await damage()).toEqual([0, 0]);
  });

  test("is not held up by a record that has been damaged", async () => {
    const { window, a, bId } = await linkedPair();
    await disk.set(`record:${bId}`, "rubbish");
    await window.undoOrRedo(a, "undo");
    expect(a.state.damage).toBe(0);
  });
});

describe("deleting", () => {
  const DAY = 86_400_000;

  async function deletedDaysAgo(days) {
    const window = await openWindow();
    const session = await window.create();
    for (const _ of numbered(60)) wound(session);
    session.request({ type: "delete" });
    await session.sync();
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + days * DAY);
    return { window, session, roster: await window.readRoster() };
  }

  test("can be taken back, log and all, whatever the date", async () => {
    const { window, session } = await deletedDaysAgo(600);
    const again = await reopened(session.id);
    again.request({ type: "restore" });
    expect(again.latest.peek().deletedAt).toBeUndefined();
    expect(await labelsOf(window, again)).toHaveLength(60);
    await again.sync();
  });

  test("leaves nothing behind once the player erases it", async () => {
    const { window, session, roster } = await deletedDaysAgo(0);
    await window.erase(session.id, roster.records[0].record);
    expect((await window.readRoster()).records).toEqual([]);
    expect(await disk.all()).toEqual({});
  });

  test("spares what another window has just restored", async () => {
    const { window, session, roster } = await deletedDaysAgo(0);
    const other = await reopened(session.id);
    other.request({ type: "restore" });
    await other.sync();
    await window.erase(session.id, roster.records[0].record);
    expect((await reopened(session.id)).state.damage).toBe(60);
  });
});
