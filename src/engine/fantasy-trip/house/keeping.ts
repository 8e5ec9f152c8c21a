import { type Action, copyOf } from "../../core/action.ts";
import { ofType, withKept } from "../../packs/pack.ts";
import type { Entries, HouseEntry } from "../content/entries.ts";
import { referencesOf } from "../content/house.ts";
import type { Character } from "../sheet/character.ts";

// Rules read house content only from a sheet's `house`. To choose from a pack, they are shown a sheet that has it all.

/** The ids of the entries that a sheet's own lines came from, and of the rulings that it has taken. */
const sourcesOf = ({ house, houseRace, abilities, wishes, weapons }: Character) => [
  houseRace,
  ...ofType(house, "rulings").map(({ id }) => id),
  ...[...abilities, ...wishes.abilities, ...weapons].map(({ entryId }) => entryId),
];

/** The entries of these ids, with all that they name. */
function entriesFor(house: Entries, sources: (string | undefined)[]): HouseEntry[] {
  const [ids, byId] = [new Set(sources), new Map(house.map((entry) => [entry.id, entry]))];
  for (const id of ids) {
    const entry = id && byId.get(id);
    for (const reference of entry ? referencesOf(entry) : []) ids.add(reference);
  }
  return house.filter(({ id }) => ids.has(id));
}

const inUse = (sheet: Character): HouseEntry[] => entriesFor(sheet.house ?? [], sourcesOf(sheet));

/** The sheet with everything on offer to choose from. Of what it uses, its own copy stands. */
export const stocked = (sheet: Character, offered: Entries): Character => ({
  ...sheet,
  house: withKept(
    { house: inUse(sheet) },
    offered.filter(({ type }) => type !== "rulings"),
  ),
});

/** Cuts a sheet's `house` down to its own copy of what it uses. */
export function keepUsed(sheet: Character, sources = sourcesOf(sheet)): void {
  const house = entriesFor(sheet.house ?? [], sources);
  if (house.length > 0) sheet.house = copyOf(house);
  else delete sheet.house;
}

/** Runs a change with everything on offer to hand, and leaves the sheet with a copy of just what it uses. */
export function whileStocked<Result>(sheet: Character, offered: Entries, change: () => Result): Result {
  const kept = sheet.house ?? [];
  // A weapon that came as a gift may be from any revision, so no entry is kept to speak for it.
  const strays = sourcesOf(sheet).filter((id) => !kept.some((entry) => entry.id === id));
  sheet.house = stocked(sheet, offered).house;
  const result = change();
  const sources = sourcesOf(sheet);
  for (const id of strays) if (sources.includes(id)) sources.splice(sources.indexOf(id), 1);
  keepUsed(sheet, sources);
  return result;
}

export const keeping =
  (offered: Entries, action: Action<Character>): Action<Character> =>
  (sheet, roller) =>
    whileStocked(sheet, offered, () => action(sheet, roller));
