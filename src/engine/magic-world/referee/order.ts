import type { Action } from "../../action/action.ts";
import { hasSecondShot } from "../attack.ts";
import { score } from "../derived.ts";
import { elementalTitle } from "../elementals.ts";
import { advanceRound } from "../time.ts";
import { rollToWake } from "./ghosts.ts";
import { canAct, isOut } from "./idleness.ts";
import type { Table } from "./referee.kind.ts";
import { about, type Fighter, fighterOf, fightersOf, planOf, type Scene } from "./scene.ts";

export const FIRST = 1e6;
export const LAST = -FIRST;

/** One place in the round. A fighter's own turn has the fighter's id. */
export interface Turn {
  id: string;
  fighter: Fighter;
  /** A DEX rank, or `FIRST` or `LAST`. */
  rank: number;
  /** What happens, where it is more than the fighter's choice: "Blast 3", "second shot". */
  what?: string;
  elementalId?: string;
  /** Still to be taken this round. */
  pending: boolean;
}

export const secondShotId = (fighterId: string): string => `${fighterId}/second`;

function turnsOf(table: Table, fighter: Fighter): Turn[] {
  const { id, being } = fighter;
  const { spell, used } = planOf(table, id);
  const turn = (turnId: string, rank: number, able: boolean, more?: Partial<Turn>): Turn => ({
    id: turnId,
    fighter,
    rank,
    pending: able && !table.taken.includes(turnId),
    ...more,
  });
  const able = canAct(being);
  const shootsAgain = being.weapons.some(
    (weapon) => hasSecondShot(being, weapon) && used.length > 0 && used.every((each) => each === weapon.id),
  );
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
    ...(shootsAgain && !being.castingsThisRound ? [turn(secondShotId(id), LAST, able, { what: "second shot" })] : []),
  ];
}

/** The round, highest rank first. Those who are out of the fight have no place in it. */
export const orderOf = (scene: Scene): Turn[] =>
  fightersOf(scene)
    .filter(({ being }) => !isOut(being))
    .flatMap((fighter) => turnsOf(scene.table, fighter))
    .sort((a, b) => b.rank - a.rank);

/** Whose turn it is. Ties act together. */
export function turnsNow(order: readonly Turn[]): Turn[] {
  const pending = order.filter((turn) => turn.pending);
  return pending.filter(({ rank }) => rank === pending[0]?.rank);
}

export function takeTurn(table: Table, turnId: string): void {
  if (!table.taken.includes(turnId)) table.taken.push(turnId);
}

export const passTurn =
  ({ id, fighter }: Turn): Action<Scene> =>
  ({ table }) => {
    takeTurn(table, id);
    return { label: `${fighter.being.name} passes` };
  };

/** Spends a turn on getting up, or else on picking up what was dropped. */
export const recover =
  (fighterId: string): Action<Scene> =>
  (scene) => {
    const { name, situations, weapons } = fighterOf(scene, fighterId).being;
    const label = `${name} ${situations.prone ? "gets up" : "picks up a weapon"}`;
    if (situations.prone) situations.prone = false;
    else delete weapons.find(({ mishap }) => mishap === "dropped")?.mishap;
    takeTurn(scene.table, fighterId);
    return { label };
  };

export const startNextRound: Action<Scene> = (scene, roller) => {
  const { table } = scene;
  table.roundsPassed++;
  table.taken = [];
  for (const plan of table.plans) plan.used = [];
  const notes = fightersOf(scene).flatMap(({ being }) =>
    about(being, [...advanceRound(being, roller), ...rollToWake(being, roller)]),
  );
  const label = `Round ${table.roundsPassed + 1}`;
  return { label: "Next round", verdict: label, notes };
};
