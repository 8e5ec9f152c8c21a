import { type Action, copyOf, Refusal } from "../core/action.ts";
import { changesBetween } from "../core/changes.ts";
import { plural } from "../core/words.ts";
import { NONE, valueText, wholeText } from "./fields.ts";
import { type House, RULINGS, sortOf } from "./house.ts";
import type { Entry, Keeper, Pack } from "./pack.ts";

/** An entry that a pack has in a newer form than a sheet does. */
export interface Offer {
  entry: Entry;
  changes: { name: string; from: string; to: string }[];
}

/** The entries of several packs, latest pack first. Where two have one entry, its higher revision stands. */
export function entriesIn<Each extends Entry>(packs: readonly Pack<Each>[]): Each[] {
  const found = new Map<string, Each>();
  for (const entry of packs.flatMap(({ entries }) => entries)) {
    if (entry.revision > (found.get(entry.id)?.revision ?? -1)) found.set(entry.id, entry);
  }
  return [...found.values()];
}

const isNewer = (entry: Entry, kept: Entry): boolean =>
  entry.revision >= kept.revision && changesBetween({ ...kept, revision: entry.revision }, entry, []).length > 0;

const keptOn = ({ house }: Keeper, { id, type }: Entry) => house?.find((kept) => kept.id === id && kept.type === type);

export function offersFor(house: House, sheet: Keeper, entries: readonly Entry[]): Offer[] {
  const known = [...entries, ...(sheet.house ?? [])];
  return entries.flatMap((entry) => {
    const kept = keptOn(sheet, entry);
    if (kept && !isNewer(entry, kept)) return [];
    const before = entry.type === RULINGS ? house.rulingsOn(sheet, entry) : kept;
    if (!before) return [];
    const changes = sortOf(house, entry).fields.map((field) => {
      const textsBy = (textOf: typeof valueText) =>
        [before, entry].map((each) => (!field.when || field.when(each) ? textOf(field, each, known) : NONE));
      const brief = textsBy(valueText);
      const [from = NONE, to = NONE] = brief[0] === brief[1] ? textsBy(wholeText) : brief;
      return { name: field.name, from, to };
    });
    const shown = [{ name: "Name", from: before.name, to: entry.name }, ...changes].filter(
      ({ from, to }) => from !== to,
    );
    return shown.length > 0 ? [{ entry, changes: shown }] : [];
  });
}

/** Gives a sheet this copy of an entry, in place of any that it has, with all that follows from it. */
export function takeEntry(house: House, sheet: Keeper, entry: Entry, entries: readonly Entry[] = [entry]): void {
  const before = keptOn(sheet, entry);
  const [all, copy] = [sheet.house ?? [], copyOf(entry)];
  sheet.house = before ? all.map((kept) => (kept === before ? copy : kept)) : [...all, copy];
  house.apply(sheet, copyOf(entry), before, entries);
}

/** Takes what these entries change, as one step, or `only` what the one with that id does. */
export const takeOffers =
  (house: House, entries: readonly Entry[], only?: string): Action<Keeper> =>
  (sheet) => {
    const offers = offersFor(house, sheet, entries).filter(({ entry }) => entry.id === (only ?? entry.id));
    if (offers.length === 0) throw new Refusal("The sheet has these changes already.");
    for (const { entry } of offers) takeEntry(house, sheet, entry, entries);
    const notes = offers.flatMap(({ entry, changes }) =>
      changes.map(({ name, to }) => `${entry.name}, ${name}: ${to}`),
    );
    return { label: `Took ${plural(notes.length, "change")} from a pack`, notes };
  };
