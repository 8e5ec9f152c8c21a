import * as v from "valibot";
import type { Kind } from "../core/action.ts";
import { Count, Text } from "../core/fields.ts";
import { plural } from "../core/words.ts";
import type { Entry, Pack } from "./pack.ts";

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
