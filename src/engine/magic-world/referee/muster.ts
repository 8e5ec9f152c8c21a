import { type Action, byId, copyOf, Refusal, removeById } from "../../core/action.ts";
import { type Roller, rollDice } from "../../dice/roll.ts";
import { matchSize, rollCreature, rollScores } from "../content/bestiary.ts";
import { BESTIARY, type CreatureName, ROLLED } from "../content/species.ts";
import type { Design, Seat, Table } from "../referee.kind.ts";
import type { Being } from "../sheet/character.ts";
import { currentHitPoints, score } from "../sheet/derived.ts";
import { spendTime } from "../sheet/rest.ts";
import type { NotedOutcome } from "../sheet/rolls.ts";
import { resetRound } from "../sheet/time.ts";
import { isGhost } from "./ghosts.ts";
import { isOut, stopIdling } from "./idleness.ts";
import { shine } from "./light.ts";
import { clearTurns, forgetRounds } from "./order.ts";
import { adventurersOf, fightersOf, type Scene, seated } from "./scene.ts";
import { lootFallen, lootText, thingsOf } from "./treasure.ts";

// Who is at the table. A creature takes many rolls, so the app makes them even when the dice are real.

export const MOST_CREATURES = 100;

export function setLight(scene: Scene, light: Table["light"]): void {
  scene.table.light = light;
  for (const { being } of fightersOf(scene)) shine(being, light);
}

/** Forgets the castings and shots that a sheet has counted, and loads its crossbows. */
const makeReady = (being: Being) => resetRound(being, Infinity);

/** Takes a being out of the round-by-round state of a fight. */
function standDown(being: Being): void {
  spendTime(being, 0, "active");
  shine(being, "lit");
  stopIdling(being, "Surprised", "Off balance");
  makeReady(being);
}

export const seatFor = (recordId: string, being: Being, isCompanion = false): Seat =>
  isCompanion
    ? { id: `${recordId}.${being.id}`, name: being.name, recordId, companionId: being.id }
    : { id: recordId, name: being.name, recordId };

export const join =
  (seats: readonly Seat[]): Action<Scene> =>
  (scene) => {
    const { table } = scene;
    for (const seat of seats) {
      const being = seated(scene, seat);
      if (!being) throw new Refusal(`${seat.name} is no longer on the roster.`);
      if (table.light !== "lit") shine(being, table.light);
      if (table.party.some(({ id }) => id === seat.id)) continue;
      table.party.push(seat);
      makeReady(being);
    }
    return { label: seats.length === 1 ? `${seats[0]?.name} joins` : "The party joins" };
  };

export const leave =
  (id: string): Action<Scene> =>
  (scene) => {
    const { table } = scene;
    const seat = table.party.find((each) => each.id === id);
    const being = seat ? seated(scene, seat) : byId(table.creatures, id);
    if (being && table.light !== "lit") shine(being, "lit");
    removeById(seat ? table.party : table.creatures, id);
    table.plans = table.plans.filter((plan) => plan.id !== id);
    return { label: `${(being ?? seat)?.name} leaves` };
  };

/** Puts creatures in the fight. They are numbered where names would clash, and play by the party's rulings. */
export function enter(scene: Scene, beings: Being[], title: string): NotedOutcome {
  const { creatures, light, roundsPassed } = scene.table;
  if (creatures.length + beings.length > MOST_CREATURES) {
    throw new Refusal(`A fight holds at most ${MOST_CREATURES} creatures.`);
  }
  // With no foe standing, this is the start of a fight.
  if (creatures.every(isOut)) {
    clearTurns(scene.table);
    for (const { being } of fightersOf(scene)) makeReady(being);
  }
  const rulings = adventurersOf(scene)[0]?.being.rulings;
  const names = beings.map(({ name }) => name);
  for (const being of beings) {
    const { name } = being;
    const isTaken = (each: string) => creatures.some((other) => other.name === each);
    if (names.indexOf(name) < names.lastIndexOf(name) || isTaken(name) || isTaken(`${name} 1`)) {
      let number = isTaken(name) ? 2 : 1;
      while (isTaken(`${name} ${number}`)) number++;
      being.name = `${name} ${number}`;
    }
    Object.assign(being, { roundsPassed, rulings: { ...(rulings ?? being.rulings) } });
    shine(being, light);
    creatures.push(being);
  }
  const brief = (being: Being) =>
    isGhost(being)
      ? `${being.name}: POW ${score(being, "POW")}`
      : `${being.name}: DEX ${score(being, "DEX")}, ${currentHitPoints(being)} HP`;
  return { label: `Added ${title}`, verdict: title, notes: beings.map(brief) };
}

export const rollMany = (name: CreatureName, count: number, roller: Roller): Being[] =>
  Array.from({ length: count }, () => rollCreature(name, roller));

export const countText = (name: CreatureName, count: number): string =>
  `${count} ${count === 1 ? name.toLowerCase() : BESTIARY[name].plural}`;

/** `howMany` is dice or a plain number. */
export const muster =
  (name: CreatureName, howMany: string): Action<Scene> =>
  (scene, roller) => {
    const count = rollDice(howMany, roller, `How many ${BESTIARY[name].plural}`).total;
    return enter(scene, rollMany(name, count, roller.unasked()), countText(name, count));
  };

/** A pattern for more like this one, without its number or what the fight has done to it. */
export function designFrom(being: Being, id: string): Design {
  const design = {
    ...copyOf(being),
    id,
    name: being.name.replace(/ \d+$/, ""),
    dice: {},
    damage: 0,
    poisoned: 0,
    staysDead: undefined,
    effects: [],
    elementals: [],
  };
  standDown(design);
  for (const weapon of design.weapons) Object.assign(weapon, { wear: 0, mishap: undefined });
  const demons = thingsOf(design).map(({ magic }) => magic?.demon);
  for (const pool of [design, ...design.weapons.map(({ staff }) => staff), ...demons]) {
    if (pool) Object.assign(pool, { powSpent: 0, powRecovery: 0 });
  }
  return design;
}

export const musterDesign =
  (id: string, count: number): Action<Scene> =>
  (scene, asking) => {
    const roller = asking.unasked();
    const { dice, ...design } = byId(scene.table.designs, id);
    const beings = Array.from({ length: count }, () => {
      const being = { ...copyOf(design), id: roller.newId() };
      rollScores(
        being,
        ROLLED.map((name) => dice[name]),
        roller,
      );
      if (dice.SIZ) matchSize(being);
      return being;
    });
    return enter(scene, beings, `${count} × ${design.name}`);
  };

/** Foes who are still on their feet, and have something to lose if they are taken. */
export const worthCapturing = ({ creatures }: Table): Being[] =>
  creatures.filter((being) => !isOut(being) && lootText(being));

/** Those who belong to the Vault are kept, since the party may come back. */
function letGo({ bands = [] }: Table, beings: readonly Being[]): void {
  for (const being of beings) {
    standDown(being);
    stopIdling(being, "Getting ready");
    bands.find(({ memberIds }) => memberIds.includes(being.id))?.atLarge.push(being);
  }
}

/** The fallen and the captives are searched, and every creature leaves. The party keeps its seats, wounds and spells. */
export const endFightWith =
  (captiveIds: readonly string[]): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    const taken = lootFallen(table, roller, captiveIds);
    const lost = table.creatures.filter(lootText).map((being) => `${being.name} leaves with ${lootText(being)}`);
    letGo(
      table,
      table.creatures.filter((being) => !isOut(being) && !captiveIds.includes(being.id)),
    );
    Object.assign(table, { creatures: [], light: "lit" });
    forgetRounds(table);
    for (const { being } of fightersOf(scene)) standDown(being);
    const verdict = taken.length ? "There is treasure" : "The fight is over";
    return { label: "Ended the fight", verdict, notes: [...taken, ...lost] };
  };

export const endFight = endFightWith([]);
