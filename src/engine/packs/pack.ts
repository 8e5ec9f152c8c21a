import * as v from "valibot";
import type { Kind } from "../core/action.ts";
import { Count, Text } from "../core/fields.ts";
import { plural } from "../core/words.ts";

export const EntryName = v.pipe(Text, v.minLength(1), v.maxLength(80));

export const LONGEST_NOTE = 1000;
export const Note = v.pipe(Text, v.maxLength(LONGEST_NOTE));

/** What every entry has. `revision` is its pack's, as it was when the entry last changed. */
export const entryOf = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), id: Text, name: EntryName, revision: Count, ...fields });

/** One piece of house content: a spell, a people, or the table's rulings. */
export interface Entry {
  type: string;
  id: string;
  name: string;
  revision: number;
}

export interface Pack<Each extends Entry = Entry> {
  name: string;
  /** Rises with each edit. */
  revision: number;
  entries: Each[];
}

/** A sheet holds its own copy of each entry that it uses, so that it needs no pack. */
export interface Keeper<Each extends Entry = Entry> {
  house?: Each[];
}

export const MOST_ENTRIES = 500;

/** `id` is the game's, and then "-pack". */
export const packKind = <Each extends Entry>(
  id: string,
  game: string,
  entry: v.GenericSchema<unknown, Each>,
): Kind<Pack<Each>> => ({
  id,
  schema: v.object({ name: Text, revision: Count, entries: v.pipe(v.array(entry), v.maxLength(MOST_ENTRIES)) }),
  counters: [],
  goods: [],
  // Of two copies of one revision, the fuller is the one that was sent with its secrets.
  revision: ({ revision, entries }) => revision + entries.length / (MOST_ENTRIES + 1),
  summary: ({ name, revision, entries }) => ({
    name,
    about: `A pack for ${game} · ${plural(entries.length, "entry", "entries")} · revision ${revision}`,
  }),
});

export const ofType = <Each extends Entry, Type extends Each["type"]>(entries: readonly Each[] = [], type: Type) =>
  entries.filter((entry): entry is Extract<Each, { type: Type }> => entry.type === type);

/** Gives a sheet its copy of an entry. One that it has already stands, until the player takes a newer one. */
export function keep<Each extends Entry>(sheet: Keeper<Each>, entry: Each | undefined): void {
  if (entry && !sheet.house?.some(({ id }) => id === entry.id))
    sheet.house = [...(sheet.house ?? []), JSON.parse(JSON.stringify(entry))];
}

/** Takes copies off a sheet. */
export function discard<Each extends Entry>(sheet: Keeper<Each>, goes: (entry: Each) => boolean): void {
  const left = sheet.house?.filter((entry) => !goes(entry));
  if (left?.length) sheet.house = left;
  else if (left) delete sheet.house;
}

/** What a sheet can choose from: its own copies, and those on offer that it has no copy of. */
export const withKept = <Each extends Entry>({ house = [] }: Keeper<Each>, offered: readonly Each[]): Each[] => [
  ...house,
  ...offered.filter(({ id }) => !house.some((kept) => kept.id === id)),
];
