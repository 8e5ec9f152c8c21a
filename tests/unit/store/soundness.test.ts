import * as v from "valibot";
import { expect, test } from "vitest";
import { Count, Text } from "../../../src/engine/core/fields.ts";
import { fitsLike } from "../../../src/store/soundness.ts";

const Entry = v.object({ id: Text, damage: Count });
const schema = v.object({ list: v.array(Entry), more: v.optional(v.pipe(v.array(Entry), v.maxLength(1))) });
const entry = { id: "a", damage: 0 };

test.each([
  [{ list: [{ ...entry, damage: 3 }] }, true],
  [{ list: [] }, true],
  [{ list: [{ ...entry, damage: -1 }] }, false],
  [{ list: [{ id: "a" }] }, false],
  [{ list: [entry, undefined] }, false],
  [{ list: [entry, { id: 1, damage: 0 }] }, false],
  [{ list: [entry], more: [entry, entry] }, false],
  [{ list: {} }, false],
  [{}, false],
])("checking only what changed agrees with checking all of %j", (state, fits) => {
  expect([fitsLike(schema, state, { list: [entry], more: [entry] }), v.is(schema, state)]).toEqual([fits, fits]);
});
