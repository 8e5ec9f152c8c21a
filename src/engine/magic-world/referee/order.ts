import type { Action } from "../../core/action.ts";
import { rollerFor } from "../../dice/roll.ts";
import { type Turn as TrackedTurn, takeTurn } from "../../tracker/order.ts";
import { about, deliverToAll } from "../../tracker/scene.ts";
import { attackFault, hasSecondShot } from "../combat/attack.ts";
import { elementalTitle } from "../magic/elementals.ts";
import type { Table } from "../referee.kind.ts";
import type { Being } from "../sheet/character.ts";
import { score } from "../sheet/derived.ts";
import { advanceRound } from "../sheet/time.ts";
import { canAct, idleFor, isDefenceless, isOut } from "./idleness.ts";
import { agendaOf, type Fighter, fighterOf, fightersOf, isMarked, mark, type Scene } from "./scene.ts";

export const FIRST = 1e6;
export const LAST = -FIRST;

const KEPT_DOWN = "Still down, after fighting this round";

/** Its rank is a DEX, or `FIRST` or `LAST`. */
export interface Turn extends TrackedTurn<Being> {
  elementalId?: string;
}

export const secondShotId = (fighterId: string): string => `${fighterId}/second`;

/** A tie acts together, so a turn in it outlasts whatever the others do to its fighter. */
export const isKept = ({ tied, taken }: Table, turnId: string): boolean =>
  !!tied?.includes(turnId) && !taken.includes(turnId);

/** A copy of a fighter for judging what it may do in this turn: one felled in a tie counts as unhurt. */
export function asItActs(table: Table, turnId: string, being: Being): Being {
  if (!isKept(table, turnId)) return being;
  return { ...being, damage: 0, staysDead: undefined, conditions: { ...being.conditions, helpless: false } };
}

/** Whether a fighter has done nothing this round but attack with this weapon. */
export function hasOnlyUsed(table: Table, { id, being }: Fighter, weaponId: string): boolean {
  const { spell, used } = agendaOf(table, id);
  return used.every((each) => each === weaponId) && !spell && !being.castingsThisRound && !isMarked(table, id, "busy");
}

function turnsOf(table: Table, fighter: Fighter): Turn[] {
  const { id, being } = fighter;
  const { spell, used } = agendaOf(table, id);
  const turn = (turnId: string, rank: number, able: boolean, more?: Partial<Turn>): Turn => ({
    id: turnId,
    fighter,
    rank,
    pending: isKept(table, turnId) || (able && !table.taken.includes(turnId)),
    ...more,
  });
  const able = canAct(being);
  const second = secondShotId(id);
  const bow = being.weapons.find((weapon) => weapon.id === used[0] && hasSecondShot(being, weapon));
  const shootsAgain =
    bow &&
    (table.taken.includes(second) ||
      isKept(table, second) ||
      (hasOnlyUsed(table, fighter, bow.id) && !attackFault(being, bow)));
  return [
    spell
      ? turn(id, spell.rank, able && spell.due <= table.roundsPassed, { what: spell.name })
      : turn(id, being.traits.includes("ghost") ? FIRST : score(being, "DEX"), able),
    ...being.elementals.map((elemental) =>
      turn(`${id}/${elemental.id}`, elemental.DEX, true, {
        what: elementalTitle(elemental),
        elementalId: elemental.id,
      }),
    ),
    ...(shootsAgain ? [turn(second, LAST, able, { what: "second shot" })] : []),
  ];
}

/** The round, highest rank first. Those who are out of the fight have no place in it, once their tie is over. */
export function orderOf(scene: Scene): Turn[] {
  const { table } = scene;
  const forestalls = ({ id }: Turn) => +!!agendaOf(table, id).spell?.forestalls;
  return fightersOf(scene)
    .flatMap((fighter) => turnsOf(table, fighter))
    .filter(({ id, fighter }) => !isOut(fighter.being) || isKept(table, id))
    .sort((a, b) => b.rank - a.rank || forestalls(b) - forestalls(a));
}

/** Call before an attack or a spell. It records who is tied with this turn, so that felling one does not cost it its own. */
export function beginDeed(scene: Scene, turnId: string): void {
  const { table } = scene;
  const order = orderOf(scene);
  const rank = order.find(({ id }) => id === turnId)?.rank;
  if (rank === undefined) return;
  // The referee may have played a lower rank early. Anyone felled in that tie is still owed a turn.
  const felledInTie = (turn: Turn) => isKept(table, turn.id) && !canAct(turn.fighter.being);
  const keeps = (turn: Turn) => (turn.rank === rank ? turn.pending : turn.rank < rank && felledInTie(turn));
  table.tied = order.filter(keeps).map(({ id }) => id);
}

/** Spends a turn on getting up, or else on picking up what was dropped. */
export const recover =
  (fighterId: string): Action<Scene> =>
  (scene) => {
    const { table } = scene;
    const { name, situations, weapons } = fighterOf(scene, fighterId).being;
    takeTurn(table, fighterId);
    mark(table, fighterId, "busy");
    if (!situations.prone) {
      delete weapons.find(({ mishap }) => mishap === "dropped")?.mishap;
      return { label: `${name} picks up a weapon` };
    }
    mark(table, fighterId, "rising");
    const verdict = isMarked(table, fighterId, "attacked") ? KEPT_DOWN : "Up next round, if left alone";
    return { label: `${name} tries to get up`, verdict };
  };

function finishRising(table: Table, { id, being }: Fighter): string[] {
  if (!isMarked(table, id, "rising") || !being.situations.prone || isDefenceless(being)) return [];
  if (isMarked(table, id, "attacked") || agendaOf(table, id).used.length > 0) return [KEPT_DOWN];
  being.situations.prone = false;
  return [`${being.name} gets up`];
}

/** Gives everyone a turn again. */
export function clearTurns(table: Table): void {
  Object.assign(table, { taken: [], tied: undefined });
  for (const agenda of table.plans) Object.assign(agenda, { used: [], marks: undefined });
}

/** Back to the first round, with no spell begun and no target chosen. */
export function forgetRounds(table: Table): void {
  Object.assign(table, { roundsPassed: 0, taken: [], tied: undefined, plans: [] });
}

export const startNextRound: Action<Scene> = (scene, roller) => {
  const { table } = scene;
  const notes = fightersOf(scene).flatMap((fighter) => {
    const { id, being, inParty } = fighter;
    const rising = finishRising(table, fighter);
    const { news, workings } = advanceRound(being, rollerFor(roller, id));
    // Only a player's sheet shows its count. Without one, a foe at rest is unchanged, and is not stored or drawn again.
    if (!inParty) being.roundsPassed = 0;
    const told = [...rising, ...news, ...workings];
    if (isMarked(table, id, "stalled")) told.push(...idleFor(being, "Off balance", 1));
    return about(being, told);
  });
  // A guest's stand-in keeps no effect, so the lost turn is spent for them.
  const stalled = table.guests?.filter(({ id }) => isMarked(table, id, "stalled")) ?? [];
  table.roundsPassed++;
  clearTurns(table);
  for (const { id } of stalled) takeTurn(table, id);
  deliverToAll(scene, { type: "round", round: table.roundsPassed + 1 });
  return { label: "Next round", verdict: `Round ${table.roundsPassed + 1}`, notes };
};
