import * as v from "valibot";
import { learn } from "../../../../src/engine/fantasy-trip/campaign/experience.ts";
import { EntrySchema } from "../../../../src/engine/fantasy-trip/content/entries.ts";
import { findLesson, weaponsIn } from "../../../../src/engine/fantasy-trip/content/house.ts";
import { keeping } from "../../../../src/engine/fantasy-trip/house/keeping.ts";
import { house } from "../../../../src/engine/fantasy-trip/house/sorts.ts";
import { setRace } from "../../../../src/engine/fantasy-trip/sheet/origins.ts";
import { sortOf } from "../../../../src/engine/packs/house.ts";
import { act } from "../support.ts";

export const builtIn = (type) => sortOf(house, { type }).builtIn();

/** An entry that starts from a blank. Its id is its name in lower case. */
export const entry = (type, name, fields = {}) =>
  v.parse(EntrySchema, { ...sortOf(house, { type }).blank(), id: name.toLowerCase(), revision: 1, ...fields, name });

export const revised = (old, fields) => v.parse(EntrySchema, { ...old, ...fields, revision: old.revision + 1 });

/** The sheet after a change made with these entries on offer. */
export const changed = (sheet, offered, change) =>
  act(
    sheet,
    keeping(offered, (draft, roller) => {
      change(draft, roller);
      return { label: "Changed" };
    }),
  ).state;

/** The sheet after taking up some of the entries on offer. */
export const using = (sheet, offered, ...used) =>
  changed(sheet, offered, (draft, roller) => {
    for (const { type, id } of used.length ? used : offered) {
      if (type === "race") setRace(draft, id);
      else if (type === "weapon") draft.weapons.push({ ...weaponsIn(draft.house).find((it) => it.entryId === id), id });
      else learn(draft, findLesson(draft.house, id), { ...roller, newId: () => id });
    }
  });
