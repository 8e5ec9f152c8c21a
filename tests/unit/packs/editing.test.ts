import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { addEntry, editEntry, newPack, removeEntry } from "../../../src/engine/packs/editing.ts";
import { optionsIn, setValue, valueIn } from "../../../src/engine/packs/fields.ts";
import { houseTopics, sortOf } from "../../../src/engine/packs/house.ts";
import { entriesIn } from "../../../src/engine/packs/offers.ts";
import { blank, copiesOf, house } from "../magic-world/house/support.ts";
import { act, openWindow } from "../store/support.ts";
import { play } from "../support.ts";

const edited = (pack, ...actions) => actions.reduce((state, action) => play(house.kind, state, action).state, pack);
const adding = (type, name, id = name) => addEntry(sortOf(house, { type }), blank(type, name), id);

test("each edit raises the revision of the pack, and of the entry that it touched", () => {
  const raise = editEntry("Sail", "Base", (entry) => entry.base++);
  const pack = edited(
    newPack("Ours"),
    adding("skill", "Sail"),
    adding("spell", "Acid"),
    adding("armour", "Bark"),
    raise,
  );
  const last = edited(pack, removeEntry("Bark"));
  expect([last.revision, last.entries.map(({ revision }) => revision)]).toEqual([6, [5, 3]]);
  expect(() => edited(last, removeEntry("Bark"))).toThrow("no longer in the pack");
});

test.each([
  [adding("spell", "  BLAST "), "The game has a spell"],
  [adding("skill", "sail", "another"), "already"],
  [adding("rulings", "More"), "has its rulings already"],
])("a name that is taken is refused: %#", (action, reason) => {
  const pack = edited(newPack("Ours"), adding("skill", "Sail"), adding("rulings", "Ours"));
  expect(() => edited(pack, action)).toThrow(reason);
});

test("of two packs' copies of an entry, the higher revision stands", () => {
  const [old, newer] = [1, 4].map((revision) => ({ entries: [blank("skill", "Sail", { revision })] }));
  for (const packs of [
    [old, newer],
    [newer, old],
  ])
    expect(entriesIn(packs)).toEqual(newer.entries);
});

describe.each(house.sorts)("$title", (sort) => {
  /** The values at the ends of what a field's control can give. */
  function extremesOf(field, holder) {
    const options = () => optionsIn(field.options, [], holder).map(({ value }) => value);
    const lines = () => field.fields.flatMap((inner) => variants(field.blank, inner));
    const values = {
      flag: () => [true, false],
      notes: () => ["", "a".repeat(1000)],
      text: () => ["a".repeat(80)],
      dice: () => ["2D4+1"],
      number: () => [field.min ?? 0, field.max ?? 9999],
      one: options,
      some: () => [[], options()],
      list: () => [[], lines()],
    }[field.input]();
    return field.optional ? [...values, undefined] : values;
  }
  const variants = (holder, field) =>
    extremesOf(field, holder).map((value) => {
      const copy = structuredClone(holder);
      setValue(copy, field, value);
      return copy;
    });

  test("whatever its editor can give is stored whole, and has words in the reference", () => {
    for (const field of sort.fields) {
      for (const entry of variants(blank(sort.type, "Ours"), field)) {
        const [stored] = v.parse(house.kind.schema, { name: "", revision: 1, entries: [entry] }).entries;
        expect(valueIn(stored, field)).toEqual(valueIn(entry, field));
        expect(JSON.stringify([sort.about(stored), houseTopics(house, [stored])])).not.toMatch(/undefined|NaN/);
      }
    }
    const copies = copiesOf(sort.type).map(([, entry]) => entry);
    expect(JSON.stringify([copies.map(sort.about), houseTopics(house, copies)])).not.toMatch(/undefined|NaN/);
  });
});

describe("an import of a pack that is already here", () => {
  const [sail, grue] = [blank("skill", "Sail"), blank("creature", "Grue")];
  const file = (revision, ...entries) =>
    JSON.stringify({
      app: "Familiar",
      format: 2,
      records: [{ id: "ours", kind: house.kind.id, state: { name: "Ours", revision, entries } }],
    });

  test.each([
    ["newer", file(3, sail), file(4), "replace"],
    ["older", file(3, sail), file(2, sail, grue), "skip"],
    ["the same", file(3, sail), file(3, sail), "skip"],
    ["the same, with its secrets", file(3, sail), file(3, sail, grue), "replace"],
    ["the same, without its secrets", file(3, sail, grue), file(3, sail), "skip"],
  ])("%s", async (_how, here, arriving, decision) => {
    const window = await openWindow();
    await window.importText(here);
    expect((await window.importText(arriving)).map((arrival) => arrival.decision)).toEqual([decision]);
  });

  test("each newer one replaces the last, until the copy here has edits of its own", async () => {
    const window = await openWindow();
    const decisionOn = async (revision) => (await window.importText(file(revision, sail)))[0].decision;
    expect([await decisionOn(3), await decisionOn(4), await decisionOn(5)]).toEqual(["add", "replace", "replace"]);
    const ours = await window.openById("ours");
    act(ours, "Renamed", (pack) => Object.assign(pack, { name: "Mine", revision: 6 }));
    await window.settled();
    expect(await decisionOn(9)).toBe("both");
    expect(ours.state.name).toBe("Mine");
  });
});
