import type { Action } from "./action.ts";
import { type NextRoll, nextRollText } from "./next-roll.ts";
import type { Pinning } from "./pins.ts";

export const setPinned =
  ({ id, name }: { id: string; name: string }, pinned: boolean, usual: readonly string[]): Action<Pinning> =>
  (state) => {
    const others = (state.pins ?? usual).filter((each) => each !== id);
    state.pins = pinned ? [...others, id] : others;
    return { label: `${pinned ? "Pinned" : "Unpinned"} ${name}` };
  };

/** 0 takes it away. */
export const modifyNextRoll =
  (by: number): Action<NextRoll> =>
  (state) => {
    state.nextModifier = by || undefined;
    return { label: by ? nextRollText(state) : "Next roll unmodified" };
  };
