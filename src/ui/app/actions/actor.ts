import { type Action, type GameEvent, judge, type Outcome, Refusal } from "../../../engine/core/action.ts";
import { DiceError } from "../../../engine/dice/expression.ts";
import { type Roller, secureRoller } from "../../../engine/dice/roll.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { realDice } from "../../../store/preferences.ts";
import { notify } from "../../kit/notice.tsx";
import { linked, loadLinked } from "../table/linked.ts";

/** Something on screen that can be read and acted on: a whole record, or a part of one such as a horse. */
export interface Actor<State> {
  readonly state: State;
  /** One logged, undoable step. Gives undefined if it was refused, or the player gave up on a real roll. */
  act(action: Action<State>): Promise<Outcome | undefined>;
}

/** What needs no roll is judged within the tap, since a page that closes next would not wait for an import. */
export function withoutDice<Judged>(judging: (roller: Roller) => Judged): Judged | undefined {
  const needed = new Error("A roll is needed.");
  const roll = () => {
    throw needed;
  };
  try {
    return judging({ ...secureRoller, roll });
  } catch (error) {
    if (error !== needed) throw error;
  }
}

/**
 * Runs `judging` with the app's dice or the table's, then `saving` with its result. With real dice `judging` runs
 * again after each answer, so it must change nothing. A refusal is shown to the player.
 */
export async function withDice<Judged>(
  judging: (roller: Roller) => Judged,
  saving: (judged: Judged) => unknown,
): Promise<Judged | undefined> {
  try {
    const judged = realDice.peek()
      ? (withoutDice(judging) ?? (await (await import("./real-dice.tsx")).judgeWithRealDice(judging)))
      : judging(secureRoller);
    if (judged !== undefined) await saving(judged);
    return judged;
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof DiceError)) reportError(error);
    notify(error instanceof Error ? error.message : `${error}`);
    return undefined;
  }
}

/** A deed that is aimed at somebody goes to their phone too, if there is a way there. */
function commitOwn(record: OpenRecord<unknown>, event: GameEvent, again: () => unknown): unknown {
  if (event.aim?.byCode) return loadLinked().then((table) => table.commitOwn(record, event, again));
  return linked.peek()?.commitOwn(record, event, again) ?? record.commit(event);
}

export function actorOf<State>(
  record: OpenRecord<State>,
  commit = (event: GameEvent, again: () => unknown) => commitOwn(record, event, again),
): Actor<State> {
  const actor: Actor<State> = {
    get state() {
      return linked.value?.facing(record) ?? record.state;
    },
    async act(action) {
      const judging = (roller: Roller) => judge(record.kind, actor.state, action, roller);
      return (await withDice(judging, (event) => commit(event, () => actor.act(action))))?.outcome;
    },
  };
  return actor;
}
