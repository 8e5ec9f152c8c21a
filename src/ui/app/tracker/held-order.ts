import { useRef } from "preact/hooks";
import type { Turn } from "../../../engine/tracker/order.ts";
import type { Fighter } from "../../../engine/tracker/scene.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { linked } from "../table/linked.ts";

/** `isGone`: it has left the order, and only its row is still there. */
export type HeldTurn<Being> = Turn<Being> & { isGone?: boolean };

interface Layout<Being> {
  order: HeldTurn<Being>[];
  won: boolean;
}

/**
 * A player's blow may fell a foe just as the referee taps a row. So at a linked table the page keeps the layout that the
 * referee's own last step left, with the latest figures in it.
 */
export function useHeldLayout<Being>(record: OpenRecord<unknown>, fighters: Fighter<Being>[], live: Layout<Being>) {
  const isHeld = !!linked.value?.isLinked(record);
  const ownSteps = isHeld ? record.latest.value.undo.filter(({ fixed }) => !fixed) : [];
  const since = isHeld && `${record.id} ${ownSteps.at(-1)?.id}`;
  const held = useRef({ ...live, since });
  if (!isHeld || held.current.since !== since) held.current = { ...live, since };
  if (!isHeld) return { ...live, isHeld };

  const kept = held.current.order.flatMap((turn): HeldTurn<Being>[] => {
    const fighter = fighters.find(({ id }) => id === turn.fighter.id);
    const gone = fighter && { id: turn.id, rank: turn.rank, fighter, pending: false, isGone: true };
    const now = live.order.find(({ id }) => id === turn.id) ?? gone;
    return now ? [now] : [];
  });
  held.current.order = [...kept, ...live.order.filter((turn) => !kept.includes(turn))];
  return { ...held.current, isHeld };
}
