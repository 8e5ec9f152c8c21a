import * as v from "valibot";
import { Count, Flag, Text } from "./fields.ts";

export const JournalEntrySchema = v.object({
  id: Text,
  /** "2026-03-01", as on the writer's own calendar, so that it is the same day in every time zone. */
  day: v.fallback(v.pipe(Text, v.regex(/^\d{4}-\d\d-\d\d$/)), "1970-01-01"),
  /** When it was begun, which orders the entries of one day. */
  at: v.fallback(Count, 0),
  /** An entry with no text is no entry: writing one removes it. */
  text: Text,
  deleted: v.fallback(v.optional(Flag), undefined),
});

export type JournalEntry = v.InferOutput<typeof JournalEntrySchema>;

/** `entries` with each of `written` in place of its earlier self. */
export const withWritten = (entries: readonly JournalEntry[] = [], written: readonly JournalEntry[] = []) => [
  ...new Map([...entries, ...written].map((entry) => [entry.id, entry])).values(),
];
