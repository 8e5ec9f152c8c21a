import type { Action } from "../core/action.ts";
import type { Fighter, Scene } from "./scene.ts";
import type { Named, Table } from "./table.ts";

/** One place in the round. A fighter's own turn has the fighter's id. */
export interface Turn<Being = Named> {
  id: string;
  fighter: Fighter<Being>;
  /** The highest acts first, and equal ranks together. */
  rank: number;
  /** What happens, where it is more than the fighter's choice: "Blast 3", "second shot". */
  what?: string;
  /** Still to be taken this round. */
  pending: boolean;
}

/** Whose turn it is. */
export function turnsNow<Each extends Turn<unknown>>(order: readonly Each[]): Each[] {
  const pending = order.filter((turn) => turn.pending);
  return pending.filter(({ rank }) => rank === pending[0]?.rank);
}

export function takeTurn(table: Table<unknown>, turnId: string): void {
  if (!table.taken.includes(turnId)) table.taken.push(turnId);
}

export const passTurn =
  ({ id, fighter }: Turn): Action<Scene> =>
  ({ table }) => {
    takeTurn(table, id);
    return { label: `${fighter.being.name} passes` };
  };
