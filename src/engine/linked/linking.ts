import type * as v from "valibot";
import type { Action, Outcome } from "../core/action.ts";
import type { Roller } from "../dice/roll.ts";
import type { Parcel } from "../tracker/deliveries.ts";
import type { Rules, Thing } from "../tracker/rules.ts";
import type { Fighter, Scene } from "../tracker/scene.ts";
import type { Guest, Named, Stance } from "../tracker/table.ts";
import type { ParcelOf } from "./parcels.ts";

/** One thing that a player can do about what has arrived. */
export interface Way<State> {
  name: string;
  about?: string;
  /** It is not among the three on the bar. */
  unusual?: boolean;
  action: Action<State>;
}

/** An effect, once it has been said what it is set against. */
export interface Aimed {
  name: string;
  parcel: ParcelOf<"effect">;
}

export interface Kept {
  id: string;
  name: string;
  /** The fighter that it is on. */
  partnerId?: string;
}

/** All that a game tells the linked table of its rules. Any of it may throw a `Refusal`. */
export interface Linking<Being extends Named = Named, Played extends Scene<Being> = Scene<Being>> {
  rules: Rules<Being, Played>;
  /** Anything that can change hands. */
  thing: v.GenericSchema<unknown, Thing>;
  /** What sets a character's place in the order. */
  rankOf(sheet: Being): number;
  /** What anybody could see of a fighter that changes the chance to hit it. */
  stanceOf(being: Being, seat?: { scene: Played; id: string }): Stance;
  /** What a foe's spell must overcome. */
  resistanceOf?(sheet: Being): Stance;
  /** The sheet as it rolls against a foe that stands so. It is never stored. */
  facing(sheet: Being, foe: Stance): Being;
  /** The sheet's own effects by which it keeps spells up on others. */
  keptBy?(sheet: Being): Kept[];

  /** What a player who has just joined must be told of the scene. */
  sceneFor?(scene: Played): Parcel[];

  // What the actions of these two name with `roller.aim` goes back to the sender.
  /** How a blow can be met. The last of the usual ones takes it as it comes. */
  waysToMeet(sheet: Being, blow: ParcelOf<"blow">): Way<Being>[];
  takeEffect(parcel: ParcelOf<"effect" | "scene">): Action<Being>;
  /** What an effect could be set against, where its caster could not see. Of several, the being's owner picks. */
  aimsOf?(parcel: ParcelOf<"effect">, being: Being, seat?: { scene: Played; id: string }): Aimed[];
  /** Help for a friend, whose worth the rules leave to the referee. */
  aid?: { question: string; parcelOf(amount: number): ParcelOf<"effect"> };
  earnXp?(amount: number): Action<Being>;

  /** The field of a sheet that counts the rounds that have passed. */
  roundsField: keyof Being;
  nextRound: Action<Being>;
  passTime(seconds: number, resting: boolean): Action<Being>;
  /** Gives notes of what ended with the fight. */
  standDown(sheet: Being): string[];

  /** Keeps the table's count of what a player does to one on paper. Gives notes of what that ended. */
  noteOnPaper?(guest: Guest, parcel: Parcel, roller: Roller): string[];
  /** Settles a player's blow or spell on one whose figures are on the referee's phone. */
  land(
    scene: Played,
    deed: { by?: Fighter<Being>; target: Fighter<Being>; parcel: ParcelOf<"blow" | "effect"> },
    roller: Roller,
  ): Omit<Outcome, "label">;
}
