import type { Action, Kind, Outcome } from "../core/action.ts";
import type { Roller } from "../dice/roll.ts";
import type { Turn } from "./order.ts";
import type { Fighter, RollCall, Scene } from "./scene.ts";
import type { Foe, Named } from "./table.ts";

/** A hit that was rolled at the table, and is past any parry or dodge. */
export interface ToldBlow {
  amount: number;
  /** One of the game's `blowKinds`. */
  kind: string;
}

/** Something that can be carried. One with a `quantity` is a pile. */
export interface Thing extends Named {
  id: string;
  quantity?: number;
}

export type Coins = Record<string, number>;

export interface TreasureRules<Being> {
  /** The names of the coins, least first. */
  coins: readonly string[];
  /** The object that holds a being's coins under those names, to be changed in place. */
  purseOf(being: Being): Coins;
  coinsText(coins: Coins): string;
  thingsOf(being: Being): Thing[];
  /** The list of a being's in which such a thing is kept. */
  listOf(being: Being, thing: Thing): Thing[];
  /** A thing as it is when handed over: put away, not worn or wielded. */
  stowed(thing: Thing): Thing;
  thingText(thing: Thing): string;
  /** Whether it is part of its owner, and cannot be given away. */
  isBound?(thing: Thing): boolean;
  /** Ends whatever a being had by way of a thing that they have given away. */
  onParting?(being: Being, thing: Thing): void;
}

/** All that a game tells the tracker of its rules. */
export interface Rules<Being extends Named, Played extends Scene<Being>> extends RollCall<Being> {
  kind: Kind<Played["table"]>;
  sheetKind: Kind<Played["characters"][string]>;
  newTable(): Played["table"];

  /** The round, highest rank first. Those who are out of the fight are left out. */
  orderOf(scene: Played): Turn<Being>[];
  /** It must `deliverToAll` the new round. */
  nextRound: Action<Played>;
  /** Runs after every action, and gives notes to add to it. */
  afterStep?(scene: Played, before: Played): string[];
  isOut(being: Being): boolean;
  isDead(being: Being): boolean;
  /** The party without its beasts. */
  adventurersOf(scene: Played): Fighter<Being>[];

  /** Fits a sheet to the scene as it takes a seat. It may have had one already. */
  onJoin?(scene: Played, being: Being, isNew: boolean): void;
  /** Forgets a fighter who is leaving. A guest has no `being`, nor has a sheet that is absent. */
  onLeave?(scene: Played, id: string, being?: Being): void;
  /** Puts foes in the fight, by way of `addFoes`. */
  enter(scene: Played, foes: Foe<Being>[], title: string, roller: Roller): Outcome;

  /** The first is the usual one. */
  blowKinds: readonly { value: string; name: string }[];
  /** Says what a guest has still to settle of a blow, in a game with no parry. */
  leftToThem?: string;
  /** What a guest's own sheet is told of such a blow. */
  blowDetail(blow: ToldBlow): object;
  /** The sum that a blow would come to. Changes nothing. */
  preview(being: Being, blow: ToldBlow): string;
  /** Call before a turn is spent on a blow that was told. It may say what that did to a guest. */
  onBlow?(scene: Played, target: Fighter<Being>, turn?: Turn<Being>): string[] | undefined;
  /** What a blow at this being does to its striker instead, if anything. */
  turnedBack?(being: Being, blow: ToldBlow): ToldBlow | undefined;
  takeBlow(blow: ToldBlow): Action<Being>;
  takeHealing(amount: number): Action<Being>;

  /** The names of what this being can roll to succeed at. */
  checksOf(being: Being): string[];
  /** Undefined if it cannot try. `note` tells the roll in one phrase. */
  tryCheck(being: Being, name: string, roller: Roller): { passed: boolean; note: string; outcome: Outcome } | undefined;

  treasure: TreasureRules<Being>;
}
