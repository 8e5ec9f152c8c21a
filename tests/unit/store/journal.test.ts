import { expect, test } from "vitest";
import { disk, dropConnection, newDevice, openWindow, wound } from "./support.ts";

const entry = (id, text, rest = {}) => ({ id, day: "2026-03-01", at: id.charCodeAt(0), text, ...rest });
const textsOf = async (id) => (await (await openWindow()).readJournal({ id })).map(({ text }) => text);

async function diarist(...entries) {
  const store = await openWindow();
  const sangor = await store.create();
  const write = (...fields) => store.writeJournal(sangor.id, entry(...fields));
  for (const each of entries) write(...each);
  await store.sync();
  return { store, sangor, write };
}

test("typing is neither logged nor undone, and leaves Redo alone", async () => {
  const { store, sangor, write } = await diarist();
  wound(sangor);
  write("a", "We met");
  await store.undoOrRedo(sangor, "undo");
  write("a", "We met a troll");
  await store.sync();
  expect(sangor.latest.value).toMatchObject({ state: { damage: 0 }, undo: [], redo: [{}], log: [{}, {}] });
  expect(await textsOf(sangor.id)).toEqual(["We met a troll"]);
});

test("the record that a tap writes holds none of the journal", async () => {
  const { store, sangor } = await diarist(["a", "troll ".repeat(10_000)]);
  wound(sangor);
  await store.sync();
  expect(JSON.stringify(await disk.get(`record:${sangor.id}`))).not.toContain("troll");
});

test("what is typed while storage fails is kept once, is in a backup, and is saved by the next start", async () => {
  const { store, sangor, write } = await diarist(["a", "Before"]);
  const reconnect = dropConnection();
  for (let letters = 1; letters <= 50; letters++) write("b", "z".repeat(letters));
  await store.sync();
  expect(JSON.parse(localStorage.getItem(store.unsavedKeys()[0])).pending).toHaveLength(1);
  expect((await store.exportEverything()).text).toContain("z".repeat(50));
  reconnect();
  const next = await openWindow();
  await next.recoverUnsaved();
  await next.sync();
  expect(await textsOf(sangor.id)).toEqual(["Before", "z".repeat(50)]);
});

test("two windows each keep their entries, and an emptied entry goes", async () => {
  const { store, sangor, write } = await diarist(["a", "One"]);
  const other = await openWindow();
  await other.openById(sangor.id);
  other.writeJournal(sangor.id, entry("b", "Two"));
  await other.sync();
  write("c", "Three");
  write("a", "");
  await store.sync();
  expect(await textsOf(sangor.id)).toEqual(["Two", "Three"]);
  expect(await disk.get(`journal:${sangor.id}:a`)).toBeUndefined();
});

test("a backup carries the journal to a new phone, and a link does not", async () => {
  const { store, sangor } = await diarist(["a", "Secret"]);
  const { text } = await store.exportEverything();
  expect((await store.unpack(store.pack(sangor.latest.value))).records[0].record.journal).toBeUndefined();
  newDevice();
  await (await openWindow()).importText(text);
  expect(await textsOf(sangor.id)).toEqual(["Secret"]);
});

test("Replace loses no word of either journal, however often it is done or undone", async () => {
  const { store, sangor, write } = await diarist(["a", "Short"], ["b", "Long ago"], ["c", "Theirs"], ["d", "Gone"]);
  const { text } = await store.exportEverything();
  for (const each of [
    ["a", "Short no more"],
    ["b", "Long"],
    ["c", "Ours"],
    ["d", ""],
    ["e", "New"],
  ])
    write(...each);
  wound(sangor);
  await store.importText(text, "replace");
  await store.undoOrRedo(sangor, "undo");
  await store.importText(text, "replace");
  expect(await textsOf(sangor.id)).toEqual(["Short no more", "Long ago", "Ours", "Theirs", "Gone", "New"]);
});

test("a copy that differs only in its journal is news", async () => {
  const { store, sangor, write } = await diarist(["a", "Kept"]);
  const { text } = await store.exportEverything();
  expect((await store.importText(text))[0].decision).toBe("skip");
  write("a", "");
  expect((await store.importText(text))[0].decision).toBe("replace");
  expect(await textsOf(sangor.id)).toEqual(["Kept"]);
});

test("Keep both, and a copy, each get the whole journal as their own", async () => {
  const { store, sangor, write } = await diarist(["a", "Shared"]);
  await store.importText((await store.exportEverything()).text, "both");
  store.createRecord(sangor.kind, sangor.state, await store.readJournal(sangor.latest.value));
  write("a", "Changed");
  const { records } = await store.readRoster();
  const journals = [];
  for (const { record } of records) journals.push(...(await textsOf(record.id)));
  expect(journals.sort()).toEqual(["Changed", "Shared", "Shared"]);
});

test("a damaged sheet's journal is exported with it, and outlives an import in its place", async () => {
  const { store, sangor, write } = await diarist(["a", "First"]);
  const { text } = await store.exportEverything();
  write("a", "First, and more");
  await store.sync();
  await disk.edit(`record:${sangor.id}`, (record) => Object.assign(record, { state: 7 }));
  const next = await openWindow();
  expect((await next.exportEverything()).text).toContain("First, and more");
  await next.importText(text);
  expect(await textsOf(sangor.id)).toEqual(["First, and more"]);
});

test("a damaged entry in a backup is named, and the rest are kept", async () => {
  const { store } = await diarist(["a", "Sound"]);
  const file = JSON.parse((await store.exportEverything()).text);
  file.records[0].journal.push({ id: "b", text: 5 });
  const { records, faults } = await store.parseBackup(JSON.stringify(file));
  expect(records[0].record.journal).toHaveLength(1);
  expect(faults).toEqual(["Sangor the Sorcerer: part of the journal is damaged."]);
});

test("erasing a character leaves nothing of its journal", async () => {
  const { store, sangor } = await diarist(["a", "Secret"]);
  sangor.request({ type: "delete" });
  await store.sync();
  expect(await textsOf(sangor.id)).toEqual(["Secret"]);
  await store.erase(sangor.id, sangor.latest.value);
  expect(await disk.all()).toEqual({});
});
