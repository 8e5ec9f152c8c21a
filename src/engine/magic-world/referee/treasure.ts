import { type Action, byId, copyOf, type Outcome, Refusal, removeById } from "../../core/action.ts";
import { keysOf } from "../../core/fields.ts";
import { plural } from "../../core/words.ts";
import { type Roller, rollDice } from "../../dice/roll.ts";
import { isInnate } from "../content/demons.ts";
import { FINDS } from "../content/finds.ts";
import { OFFER_DICE } from "../content/prices.ts";
import { shares } from "../content/spells.ts";
import { enchantmentText } from "../magic/items.ts";
import type { Table } from "../referee.kind.ts";
import type { Armour, Being, Item, Weapon } from "../sheet/character.ts";
import { vitality } from "../sheet/derived.ts";
import type { NotedOutcome } from "../sheet/rolls.ts";
import { about, adventurersOf, fighterOf, type Scene } from "./scene.ts";

export type Thing = Weapon | Armour | Item;
export type Purse = Being["purse"];

/** The Crowns in a lair, for each who lives there. A dragon's hoard comes with the dragon. */
export const HOARD_DICE = { goblin: 20, troll: 100 } as const;

export const thingsOf = ({ weapons, armour, items }: Being): Thing[] => [...weapons, ...armour, ...items];

export const listFor = (thing: Thing) => ("quantity" in thing ? "items" : "points" in thing ? "armour" : "weapons");

export const quantityOf = (thing: Thing): number => ("quantity" in thing ? thing.quantity : 1);

export function coinsText({ imperials = 0, crowns = 0, pennies = 0 }: Partial<Purse>): string {
  const amounts = [
    imperials && plural(imperials, "Imperial"),
    crowns && `${crowns} Cr`,
    pennies && plural(pennies, "penny", "pennies"),
  ];
  return amounts.filter(Boolean).join(", ");
}

const thingText = (thing: Thing): string =>
  `${thing.name}${quantityOf(thing) > 1 ? ` ×${quantityOf(thing)}` : ""}${enchantmentText(thing) && ` (${enchantmentText(thing)})`}`;

/** It arrives stowed, under a new id, since two sheets may each have had a "Staff". */
function put(being: Being, thing: Thing, roller: Roller): void {
  (being[listFor(thing)] as Thing[]).push({ ...copyOf(thing), id: roller.newId(), place: "stowed" });
}

/** Adds to the treasure that is waiting to be handed out. */
export function find({ hoard }: Table, coins: Partial<Purse>, things: readonly Thing[], roller: Roller): string[] {
  for (const coin of keysOf(hoard.purse)) hoard.purse[coin] += coins[coin] ?? 0;
  for (const thing of things) put(hoard, thing, roller);
  return [coinsText(coins), ...things.map(thingText)].filter(Boolean);
}

export const found = (label: string, [verdict = "Nothing", ...notes]: string[]): NotedOutcome => ({
  label,
  verdict,
  notes,
});

const isWorthTaking = (thing: Thing) =>
  "quantity" in thing ? !isInnate(thing) : thing.magic || ("staff" in thing && thing.staff);

/** What searching a creature would find. Empty if nothing. */
export const lootText = (being: Being): string =>
  [coinsText(being.purse), ...thingsOf(being).filter(isWorthTaking).map(thingText)].filter(Boolean).join(", ");

/** Takes a creature's coins, items and magic. Its plain arms stay with it, and its activation words die with it. */
export function loot(table: Table, being: Being, roller: Roller): string[] {
  const things = thingsOf(being).filter(isWorthTaking);
  for (const thing of things) {
    removeById(being[listFor(thing)], thing.id);
    if (thing.magic?.type === "artifact") for (const power of thing.magic.powers) power.wordKnown = false;
  }
  const notes = find(table, being.purse, things, roller);
  being.purse = { pennies: 0, crowns: 0, imperials: 0 };
  return notes;
}

export const lootFallen = (table: Table, roller: Roller, captiveIds: readonly string[] = []): string[] =>
  table.creatures
    .filter((being) => vitality(being) !== "alive" || captiveIds.includes(being.id))
    .flatMap((being) => about(being, loot(table, being, roller)));

export const rollHoard =
  (dweller: keyof typeof HOARD_DICE, count: number): Action<Scene> =>
  ({ table }, roller) => {
    const crowns = rollDice(`${count}D${HOARD_DICE[dweller]}`, roller, "Crowns in the hoard").total;
    return found(`The hoard of ${plural(count, dweller)}`, find(table, { crowns }, [], roller));
  };

export const findThing =
  (thing: Thing): Action<Scene> =>
  ({ table }, roller) =>
    found(`Found ${thing.name}`, find(table, {}, [thing], roller));

export const rollFind =
  (name: keyof typeof FINDS): Action<Scene> =>
  (scene, roller) =>
    findThing(FINDS[name](roller.unasked()))(scene, roller);

/** What is waiting to be handed out. */
export const toHandOut = (hoard: Being): Thing[] => thingsOf(hoard).filter(quantityOf);

/** As many as Undo can reach. */
const EMPTY_PILES_KEPT = 100;

/** Takes a thing from the hoard, or some of a pile. An empty pile stays, so that an undone share can go back to it. */
function take(hoard: Being, id: string, count: number): Thing {
  const thing = byId(toHandOut(hoard), id);
  if (!("quantity" in thing)) {
    removeById(hoard[listFor(thing)], id);
    return thing;
  }
  const stale = hoard.items.filter(({ quantity }) => !quantity).slice(0, 1 - EMPTY_PILES_KEPT);
  for (const pile of stale) removeById(hoard.items, pile.id);
  const quantity = Math.min(count, thing.quantity);
  thing.quantity -= quantity;
  return { ...thing, quantity };
}

export const giveThing =
  (id: string, fighterId: string, count = 1): Action<Scene> =>
  (scene, roller) => {
    const { being } = fighterOf(scene, fighterId);
    const thing = take(scene.table.hoard, id, count);
    put(being, thing, roller);
    return { label: `${being.name} gets ${thing.name}`, verdict: thingText(thing), tone: "good" };
  };

export const discardThing =
  (id: string): Action<Scene> =>
  ({ table }) => ({ label: `Discarded ${take(table.hoard, id, Infinity).name}` });

/** Those who have a share unless the referee says otherwise: all but the dead. */
export const usualSharers = (scene: Scene): string[] =>
  adventurersOf(scene).flatMap(({ id, being }) => (vitality(being) === "dead" ? [] : id));

/** Shares out coins as evenly as they go. The first named get any odd ones. */
export const giveCoins =
  (fighterIds: readonly string[], coins: Partial<Purse>): Action<Scene> =>
  (scene) => {
    const { purse } = scene.table.hoard;
    const notes = fighterIds.map((id, i) => {
      const { being } = fighterOf(scene, id);
      const share: Partial<Purse> = {};
      for (const coin of keysOf(purse)) {
        const amount = shares(coins[coin] ?? 0, fighterIds.length)[i] ?? 0;
        if (amount > purse[coin]) throw new Refusal("There are not that many coins.");
        share[coin] = amount;
        purse[coin] -= amount;
        being.purse[coin] += amount;
      }
      return `${being.name}: ${coinsText(share) || "nothing"}`;
    });
    return { label: "Handed out coins", verdict: coinsText(coins), tone: "good", notes };
  };

/** What a buyer rolls for it, if it is a gem or jewellery. */
export const offerDice = (thing: Thing): string | undefined =>
  "use" in thing && (thing.use === "gem" || thing.use === "jewellery") ? OFFER_DICE[thing.use] : undefined;

export function rollOffer({ name }: Thing, dice: string, roller: Roller): Outcome {
  const { total } = rollDice(dice, roller, "The buyer’s offer");
  return { label: `An offer for ${name}`, verdict: `${total} Cr`, facts: [{ type: "total", total }] };
}

/** Sells one, and puts its price with the other coins. */
export const sellThing =
  (id: string, crowns: number): Action<Scene> =>
  ({ table }, roller) =>
    found(`Sold ${take(table.hoard, id, 1).name}`, find(table, { crowns }, [], roller));
