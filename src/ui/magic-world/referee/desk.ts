import { computed } from "@preact/signals";
import * as v from "valibot";
import { type Action, copyOf, type GameEvent, type Outcome, Refusal } from "../../../engine/action/action.ts";
import { changesBetween } from "../../../engine/action/changes.ts";
import { randomId } from "../../../engine/dice/random.ts";
import type { Roller } from "../../../engine/dice/roll.ts";
import type { Being, Character } from "../../../engine/magic-world/character.ts";
import { kind as characterKind } from "../../../engine/magic-world/magic-world.kind.ts";
import { kind, type Table } from "../../../engine/magic-world/referee/referee.kind.ts";
import { findFighter, newTable, type Scene } from "../../../engine/magic-world/referee/scene.ts";
import { DOES_NOT_FIT, type Session } from "../../../store/session.ts";
import { openOnly, openSession, openSessions } from "../../../store/sessions.ts";
import { type Actor, withDice } from "../../actor.ts";
import { partOf } from "../../editing.ts";

/** The referee's table and the party's sheets, acted on as one. */
export interface Desk extends Actor<Scene> {
  session: Session<Table>;
  /** `joining` are open records that the action needs, though they are not yet in the party. */
  act(action: Action<Scene>, joining?: readonly string[]): Promise<Outcome | undefined>;
}

const liveSheets = (ids: readonly string[]) =>
  openSessions.value.filter(
    ({ id, kind, record }) => ids.includes(id) && kind.id === characterKind.id && !record.value.deletedAt,
  ) as Session<Character>[];

const recordIds = ({ party }: Table) => party.map(({ recordId }) => recordId);

/** One that cannot be read is left out, and the fight shows it as missing. */
export const openParty = (table: Table): Promise<unknown> => Promise.allSettled(recordIds(table).map(openSession));

/**
 * The records in which a sheet's own Undo must take a step back too, since goods or coins have changed hands. A step
 * of the fight has none: the turns may have moved on, and cannot be taken back out of order. Nor can the Vault's marks.
 */
function boundWith({ changes }: GameEvent, sheetIds: string[]): string[] | undefined {
  const changesOnly = (field: keyof Table) => changes.length > 0 && changes.every(({ path }) => path[0] === field);
  if (changesOnly("hoard")) return [kind.id, ...sheetIds];
  return changesOnly("vault") ? sheetIds : undefined;
}

export async function openDesk(): Promise<Desk> {
  const session = await openOnly(kind, newTable);
  await openParty(session.state);

  const sheetsWith = (joining: readonly string[]) => liveSheets([...recordIds(session.state), ...joining]);
  const sceneWith = (sheets: Session<Character>[]): Scene => ({
    table: session.state,
    characters: Object.fromEntries(sheets.map(({ id, state }) => [id, state])),
  });
  const scene = computed(() => sceneWith(sheetsWith([])));

  function judging(action: Action<Scene>, joining: readonly string[], roller: Roller) {
    const sheets = sheetsWith(joining);
    const draft = copyOf(sceneWith(sheets));
    const outcome = action(draft, roller);
    const eventFor = <State>({ state, kind }: Session<State>, after: unknown) =>
      copyOf({ outcome, changes: changesBetween(state, after, kind.counters) });
    const parts = sheets
      .map((sheet) => ({ sheet, event: eventFor(sheet, draft.characters[sheet.id]) }))
      .filter(({ event }) => event.changes.length > 0);
    // Checked now, since a refusal after the first commit would leave half a step.
    if (parts.some(({ sheet }) => !v.is(sheet.kind.schema, draft.characters[sheet.id])))
      throw new Refusal(DOES_NOT_FIT);
    return { event: eventFor(session, draft.table), parts };
  }

  function saving({ event, parts }: ReturnType<typeof judging>): void {
    const id = randomId();
    const sheetIds = parts.map(({ sheet }) => sheet.id);
    session.commit(event, "step", { id, linked: sheetIds.length ? sheetIds : undefined });
    const bound = boundWith(event, sheetIds);
    for (const { sheet, event: part } of parts) {
      sheet.commit(part, "step", { id, linked: bound?.filter((each) => each !== sheet.id) });
    }
  }

  return {
    session,
    get state() {
      return scene.value;
    },
    act: async (action, joining = []) =>
      (await withDice((roller) => judging(action, joining, roller), saving))?.event.outcome,
  };
}

export const named = (label: string, { name }: Being): string => `${name}: ${label}`;

export const fighterActor = (desk: Desk, id: string): Actor<Being> =>
  partOf(desk, (scene) => findFighter(scene, id)?.being, named);
