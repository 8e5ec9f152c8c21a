import * as v from "valibot";
import { Count, Flag, Whole } from "../engine/core/fields.ts";
import { FORMAT } from "../store/record.ts";

// All that phones say to each other. Every message goes to the whole table, and any may be lost, late or repeated.

/** Of one sealed message. */
export const MOST_MESSAGE_BYTES = 65_000;
export const MOST_SLIP_BYTES = 16_000;
export const MOST_PHONES = 16;
export const MOST_SLIPS_AT_ONCE = 100;
export const MOST_PACKS = 4;
/** Of a pack, compressed as for a link. */
export const MOST_PACK_LETTERS = 60_000;
export const MOST_LETTERS = 200;

export const upTo = (length: number) => v.pipe(v.string(), v.maxLength(length));
export const listOf = <Entry extends v.GenericSchema>(entry: Entry, most: number) =>
  v.pipe(v.array(entry), v.maxLength(most));

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
/** Words to show. A long name is cut short rather than refused. */
export const Words = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, MOST_LETTERS)),
);
export const SlipId = v.pipe(v.string(), v.regex(/^~?[a-z\d]{1,32}-[1-9]\d{0,8}$/));

/** A slip on its way. Its body is checked by the game that takes it. */
export const SentSlipSchema = v.object({
  id: SlipId,
  to: v.union([Id, v.literal("")]),
  label: Words,
  body: v.optional(v.unknown()),
});

const SeatSchema = v.object({ phone: Id, address: Id, name: Words });

/** Whom the referee has let in, and whom not. */
export const DoorSchema = v.object({
  seats: listOf(SeatSchema, MOST_PHONES),
  turnedAway: listOf(Id, MOST_PHONES),
});

const ViewEntries = {
  /** The record that this phone brings. */
  address: Id,
  name: Words,
  /** The phone has left the table, or the referee has closed this invite. */
  gone: v.optional(Flag),
  door: v.optional(DoorSchema),
  view: v.optional(v.unknown()),
  /** Tells this view from any other. */
  digest: Id,
};

const ContentSchema = v.variant("type", [
  v.object({ type: v.literal("view"), ...ViewEntries }),
  /** It is still here, and this is the latest that it has of each other phone. */
  v.object({
    type: v.literal("beat"),
    seen: listOf(v.object({ phone: Id, revision: Count, digest: v.optional(Id) }), MOST_PHONES),
    /** Its link has just come up. */
    fresh: v.optional(Flag),
    /** The digests of the packs on offer that it has. */
    packs: v.optional(listOf(Id, MOST_PACKS)),
  }),
  /** The referee's offer. `id` is the pack's, and what is packed is checked by the phone that opens it. */
  v.object({ type: v.literal("pack"), id: Id, digest: Id, packed: upTo(MOST_PACK_LETTERS) }),
  v.object({ type: v.literal("slips"), slips: listOf(SentSlipSchema, MOST_SLIPS_AT_ONCE) }),
  v.object({
    type: v.literal("answers"),
    answers: listOf(v.object({ id: SlipId, refused: v.optional(Words) }), MOST_SLIPS_AT_ONCE),
  }),
]);

/** The same in every format, so that phones on two can tell which must update. */
const HeadSchema = v.object({ format: Whole, phone: Id, revision: v.pipe(Count, v.maxValue(2 ** 50)) });

export type SentSlip = v.InferOutput<typeof SentSlipSchema>;
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Door = v.InferOutput<typeof DoorSchema>;
export type Content = v.InferOutput<typeof ContentSchema>;
export type ContentOf<Type extends Content["type"]> = Extract<Content, { type: Type }>;
/** One in another format has no content. */
export type Message = v.InferOutput<typeof HeadSchema> & { content?: Content };

/** Undefined unless it is sound. */
export function checkMessage(value: unknown): Message | undefined {
  const head = v.safeParse(HeadSchema, value);
  if (!head.success) return undefined;
  if (head.output.format !== FORMAT) return head.output;
  const content = v.safeParse(ContentSchema, Object(value).content);
  return content.success ? { ...head.output, content: content.output } : undefined;
}

export const bytesOf = (data: unknown): number => new TextEncoder().encode(JSON.stringify(data)).length;

/** Splits a list into parts that each fit a message. */
export function batchesOf<Entry>(entries: readonly Entry[]): Entry[][] {
  const batches: Entry[][] = [];
  let room = 0;
  for (const entry of entries) {
    const size = bytesOf(entry) + 1;
    if (size > room || batches.at(-1)?.length === MOST_SLIPS_AT_ONCE) {
      batches.push([]);
      room = MOST_MESSAGE_BYTES - 1000;
    }
    batches.at(-1)?.push(entry);
    room -= size;
  }
  return batches;
}
