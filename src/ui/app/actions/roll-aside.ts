import { type Outcome, perform } from "../../../engine/core/action.ts";
import type { Roller } from "../../../engine/dice/roll.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { withDice } from "./actor.ts";

/** A roll that belongs to no sheet. It is a step like any other roll, so that Undo does not reach past it. */
export function rollAside(
  record: OpenRecord<unknown>,
  roll: (roller: Roller) => Outcome,
): Promise<Outcome | undefined> {
  return withDice(
    (roller) => perform((_, dice) => roll(dice), undefined, roller),
    (outcome) => record.commit({ outcome, changes: [] }),
  );
}
