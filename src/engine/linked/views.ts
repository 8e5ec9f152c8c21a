import * as v from "valibot";
import type { Outcome } from "../core/action.ts";
import { factsOf, GRADES } from "../core/facts.ts";
import { Count, Flag, Text, Whole } from "../core/fields.ts";
import { isSecret } from "../tracker/checks.ts";
import { turnsNow } from "../tracker/order.ts";
import type { Fighter, Scene } from "../tracker/scene.ts";
import { GuestLook, type Stance, StanceSchema } from "../tracker/table.ts";
import type { Linking } from "./linking.ts";

// All that one phone shows another. Each field is picked by name, so nothing that is added to a sheet or a table leaks.

const MOST_LETTERS = 80;
const MOST_PHRASES = 20;
const MOST_ROLLS = 8;
const MOST_FIGHTERS = 150;

const Words = v.pipe(
  Text,
  v.transform((text) => text.slice(0, MOST_LETTERS)),
);
const firstOf = <Entry extends v.GenericSchema>(entry: Entry, most: number) =>
  v.pipe(
    v.array(entry),
    v.transform((list) => list.slice(0, most)),
  );

const Health = v.optional(v.object({ now: Whole, max: Whole }));

const VitalsSchema = v.object({
  health: Health,
  reserve: Words,
  state: firstOf(Words, MOST_PHRASES),
  down: Flag,
  rank: Whole,
  look: v.optional(GuestLook),
  stance: v.optional(StanceSchema),
});

const RollSchema = v.object({
  id: Words,
  at: Count,
  who: Words,
  what: Words,
  total: Whole,
  grade: v.optional(v.picklist(GRADES)),
  dealt: v.optional(Count),
});

const Rolls = firstOf(RollSchema, MOST_ROLLS);

const PlaceSchema = v.object({
  id: Words,
  name: Words,
  inParty: Flag,
  stage: v.picklist(["now", "waiting", "done", "out"]),
  /** A linked player's. */
  address: v.optional(Words),
  /** Only for one of the party. */
  health: Health,
  /** Its sheet is on the referee's phone, and can take a gift. */
  isLocal: v.optional(Flag),
  /** Only for a foe. */
  stance: v.optional(v.omit(StanceSchema, ["POW", "ward"])),
});

/** Parsing a view also cuts it to size, so its owner does that too. */
export const PlayerViewSchema = v.object({ vitals: VitalsSchema, rolls: Rolls });
export const RefereeViewSchema = v.object({ round: Count, order: firstOf(PlaceSchema, MOST_FIGHTERS), rolls: Rolls });

export type Vitals = v.InferOutput<typeof VitalsSchema>;
export type TableRoll = v.InferOutput<typeof RollSchema>;
export type Place = v.InferOutput<typeof PlaceSchema>;
export type PlayerView = v.InferOutput<typeof PlayerViewSchema>;
export type RefereeView = v.InferOutput<typeof RefereeViewSchema>;

type Logged = Outcome & { id: string; at: number };

/**
 * The rolls in a log since a time, newest first, without their chances, their notes or any that were undone or hidden.
 * `nameOf` is given a fact's `who`, and leaves the roll out by giving no name.
 */
export function rollsIn(log: readonly Logged[], since: number, nameOf: (who?: string) => string | undefined) {
  const reversals = log.flatMap(({ facts }) => factsOf("reversal", facts));
  const undone = new Map(reversals.map(({ step, undone }) => [step, undone]));
  const shown = log.filter((entry) => entry.at >= since && !undone.get(entry.id) && !isSecret(entry));
  return shown.reverse().flatMap(({ id, at, label, roll, facts }): TableRoll[] => {
    const checks = factsOf("check", facts);
    const plain = checks.length === 0 && roll && nameOf();
    if (plain) return [{ id, at, who: plain, what: label, total: roll.total }];
    return checks.flatMap(({ who, name, total, grade }, i) => {
      const isFirst = checks.find((check) => check.who === who) === checks[i];
      const dealt = isFirst ? factsOf("dealt", facts).find((fact) => fact.who === who)?.amount : undefined;
      const roller = nameOf(who);
      return roller ? { id: `${id}.${i}`, at, who: roller, what: name, total, grade, dealt } : [];
    });
  });
}

/** Undefined where there is nothing to say. */
export function briefly(stance: Stance): Stance | undefined {
  const said = Object.entries(stance).filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return said.length > 0 ? Object.fromEntries(said) : undefined;
}

/** The order, with the fallen last. Of a foe it has the name, the place and the stance, and no figure. */
export function placesIn(
  { rules, stanceOf }: Linking,
  scene: Scene,
  healthOf: (fighter: Fighter) => Place["health"],
): Place[] {
  const order = rules.orderOf(scene);
  const idsOf = (turns: typeof order) => new Set(turns.map(({ fighter }) => fighter.id));
  const [now, waiting, standing] = [
    idsOf(turnsNow(order)),
    idsOf(order.filter(({ pending }) => pending)),
    idsOf(order),
  ];
  const all = [...order.map(({ fighter }) => fighter), ...rules.fightersOf(scene)];
  const fighters = [...new Map(all.map((each) => [each.id, each])).values()];
  // In a crowd too large to show, the party keeps its places.
  let room = MOST_FIGHTERS - fighters.filter(({ inParty }) => inParty).length;
  return fighters.flatMap((fighter): Place[] => {
    const { id, being, inParty, guest } = fighter;
    if (!inParty && room-- <= 0) return [];
    const stage = now.has(id) ? "now" : waiting.has(id) ? "waiting" : standing.has(id) ? "done" : "out";
    const isLocal = scene.table.party.some((seat) => seat.id === id && !seat.companionId);
    const isPlayers = !!guest || scene.table.party.some((seat) => seat.id === id);
    // A linked player says their own health, and an ally's figures are the referee's.
    const health = isPlayers && !guest?.address ? healthOf(fighter) : undefined;
    const stance = inParty || stage === "out" ? undefined : briefly(stanceOf(being, { scene, id }));
    const { name } = being;
    return [{ id, name, inParty, stage, address: guest?.address, health, isLocal: isLocal || undefined, stance }];
  });
}
