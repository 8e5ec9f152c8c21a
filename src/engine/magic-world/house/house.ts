import type { House, Sort } from "../../packs/house.ts";
import { type HouseEntry, kind } from "../magic-world-pack.kind.ts";
import type { Character } from "../sheet/character.ts";
import { rulingsSort } from "./rulings-sort.ts";
import { spellSort } from "./spell-sort.ts";

export const house: House<Character, HouseEntry> = {
  kind,
  sorts: [spellSort, rulingsSort] as Sort[],
  rulingsOn: ({ rulings, house }, entry) =>
    ({ ...entry, rulings, note: house?.find(({ id }) => id === entry.id)?.note ?? "" }) as HouseEntry,
  apply(sheet, entry) {
    if (entry.type === "rulings")
      for (const being of [sheet, ...sheet.companions]) being.rulings = { ...entry.rulings };
    for (const known of sheet.spells) if (known.id === entry.id) known.name = entry.name;
  },
};
