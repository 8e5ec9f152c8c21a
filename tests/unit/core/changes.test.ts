import fc from "fast-check";
import { expect, test } from "vitest";
import { copyOf } from "../../../src/engine/core/action.ts";
import { applyChanges, changesBetween } from "../../../src/engine/core/changes.ts";
import "../support.ts";

const COUNTERS = ["damage"];
const entry = fc.record({ id: fc.constantFrom("a", "b", "c", "d"), damage: fc.nat(9), size: fc.nat(2) });
const state = fc
  .record(
    { name: fc.string(), damage: fc.nat(9), list: fc.array(entry), tags: fc.array(fc.string()), note: fc.string() },
    { requiredKeys: ["list"] },
  )
  .map(copyOf);

test("the changes between two states turn the first into the second, and leave it untouched", () => {
  fc.assert(
    fc.property(state, state, (before, after) => {
      const original = copyOf(before);
      expect(applyChanges(before, changesBetween(before, after, COUNTERS))).toStrictEqual(after);
      expect(before).toEqual(original);
    }),
    { numRuns: 1000 },
  );
});

test("changes made from the same start in two windows both hold", () => {
  const start = { damage: 1, size: 1, list: [{ id: "a" }] };
  const first = changesBetween(start, { damage: 3, size: 2, list: [{ id: "a" }, { id: "b" }] }, COUNTERS);
  const second = changesBetween(start, { damage: 2, size: 2, list: [{ id: "c" }] }, COUNTERS);
  expect(applyChanges(start, [...first, ...second])).toEqual({ damage: 4, size: 2, list: [{ id: "c" }, { id: "b" }] });
});

test("a counter stops at zero, and an edit to a removed entry is passed over", () => {
  const changes = [
    { op: "add", path: ["damage"], amount: -2 },
    { op: "set", path: ["list", "gone", "size"], value: 1 },
  ];
  expect(applyChanges({ damage: 1, list: [] }, changes)).toEqual({ damage: 0, list: [] });
});
