import * as v from "valibot";
import { Refusal } from "../core/action.ts";
import { Count, Flag, Text } from "../core/fields.ts";
import { durationText } from "../core/words.ts";
import type { Parcel } from "../tracker/deliveries.ts";
import { goodsNames } from "../tracker/giving.ts";
import type { Thing, TreasureRules } from "../tracker/rules.ts";

// What a slip says. To add a sort, add it to `Parcel`, here, and to `actionFor`.

const atMost = (most: number) => v.pipe(Count, v.maxValue(most));
const Name = v.pipe(Text, v.maxLength(200));
const Amount = atMost(1e9);
const Round = v.pipe(atMost(100_000), v.minValue(1));
/** Its game checks it further. */
const Detail = v.looseObject({});

const parcelSchema = (thing: v.GenericSchema<unknown, Thing>, coins: readonly string[]) =>
  v.variant("type", [
    v.object({
      type: v.literal("blow"),
      amount: Amount,
      from: v.optional(Name),
      by: v.optional(Name),
      knockdown: v.optional(Flag),
      detail: Detail,
    }),
    v.object({ type: v.literal("healing"), amount: Amount }),
    v.object({ type: v.literal("effect"), name: Name, by: v.optional(Name), detail: Detail }),
    v.object({ type: v.literal("loot"), things: v.array(thing), coins: v.record(v.picklist(coins), Amount) }),
    v.object({ type: v.literal("xp"), amount: Amount }),
    v.object({ type: v.literal("round"), round: Round, sets: v.optional(Flag) }),
    v.object({ type: v.literal("time"), seconds: atMost(1e10), resting: Flag }),
    v.object({ type: v.literal("check"), name: Name }),
    v.object({ type: v.literal("scene"), name: Name, detail: Detail }),
    v.object({ type: v.literal("fight-over") }),
  ]);

export interface SlipBody {
  /** Absent for a deed that came to nothing, and only spends a turn. */
  parcel?: Parcel;
  /** On a slip to the referee: the fighter that it is aimed at. Goods for nobody go to the treasure. */
  target?: string;
  /** The round whose turn it spends. */
  round?: number;
}

export const bodySchema = (thing: v.GenericSchema<unknown, Thing>, coins: readonly string[]) =>
  v.object({
    parcel: v.optional(parcelSchema(thing, coins)),
    target: v.optional(Name),
    round: v.optional(Round),
  }) as v.GenericSchema<unknown, SlipBody>;

export type ParcelOf<Type extends Parcel["type"]> = Extract<Parcel, { type: Type }>;

export function detailOf<Detail>(schema: v.GenericSchema<unknown, Detail>, { detail }: { detail: object }): Detail {
  const result = v.safeParse(schema, detail);
  if (!result.success) throw new Refusal("It does not fit this game.");
  return result.output;
}

/** What only the referee may send. */
export const isReferees = ({ type }: Parcel): boolean => !["blow", "healing", "effect", "loot"].includes(type);

/** What is still worth having long after it was sent. */
export const keeps = (parcel?: Parcel): boolean => parcel?.type === "loot" || parcel?.type === "xp";

export const goodsOf = ({ things, coins }: ParcelOf<"loot">) => ({ things: things as Thing[], coins });

/** `round` is the game's word for one. */
export function parcelText<Being>(treasure: TreasureRules<Being>, round: string, parcel: Parcel): string {
  switch (parcel.type) {
    case "blow":
      if ((parcel.detail as { fumble?: object }).fumble) return "A fumble";
      return parcel.knockdown ? "A knockdown" : `A blow of ${parcel.amount}`;
    case "healing":
      return `Healing ${parcel.amount}`;
    case "loot":
      return goodsNames(treasure, goodsOf(parcel)).join(", ");
    case "xp":
      return `${parcel.amount.toLocaleString("en")} XP`;
    case "round":
      return `${round} ${parcel.round}`;
    case "time":
      return `${parcel.resting ? "Rest" : "Travel"} for ${durationText(parcel.seconds)}`;
    case "check":
      return `Roll ${parcel.name}`;
    case "fight-over":
      return "The fight is over";
    default:
      return parcel.name;
  }
}
