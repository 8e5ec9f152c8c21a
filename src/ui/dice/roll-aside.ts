import { type Outcome, perform } from "../../engine/action/action.ts";
import type { Roller } from "../../engine/dice/roll.ts";
import type { Session } from "../../store/session.ts";
import { withDice } from "../actor.ts";

/** A roll that belongs to no sheet. It is a step like any other roll, so that Undo does not reach past it. */
export function rollAside(session: Session<unknown>, roll: (roller: Roller) => Outcome): Promise<Outcome | undefined> {
  return withDice(
    (roller) => perform((_, dice) => roll(dice), undefined, roller),
    (outcome) => session.commit({ outcome, changes: [] }),
  );
}
