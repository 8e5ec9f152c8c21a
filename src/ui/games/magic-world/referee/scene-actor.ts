import { computed } from "@preact/signals";
import { type Action, copyOf, eventBetween, type Outcome, perform, Refusal } from "../../../../engine/core/action.ts";
import { type Roller, rollerFor } from "../../../../engine/dice/roll.ts";
import { kind as characterKind } from "../../../../engine/magic-world/magic-world.kind.ts";
import { factsForSheet, findFighter, newTable, type Scene } from "../../../../engine/magic-world/referee/scene.ts";
import { kind, type Seat, type Table } from "../../../../engine/magic-world/referee.kind.ts";
import type { Being, Character } from "../../../../engine/magic-world/sheet/character.ts";
import { commitStep, type OpenRecord } from "../../../../store/open-record.ts";
import { allOpen, openEach, openOnly, unread } from "../../../../store/opening.ts";
import { type Actor, withDice } from "../../../app/actions/actor.ts";
import { partOf } from "../../../app/actions/editing.ts";

/** The referee's table and the party's sheets, acted on as one. */
export interface SceneActor extends Actor<Scene> {
  record: OpenRecord<Table>;
  /** `joining` are open records that the action needs, though they are not yet in the party. */
  act(action: Action<Scene>, joining?: readonly string[]): Promise<Outcome | undefined>;
}

const liveSheets = (ids: readonly string[]) =>
  allOpen.value.filter(
    ({ id, kind, latest }) => ids.includes(id) && kind.id === characterKind.id && !latest.value.deletedAt,
  ) as OpenRecord<Character>[];

const recordIds = ({ party }: Table) => party.map(({ recordId }) => recordId);

export const openParty = (table: Table): Promise<void> => openEach(recordIds(table));

/** Seats whose sheets storage will not give for now. */
export const unreadSeats = ({ party }: Table): Seat[] => party.filter(({ recordId }) => unread.value.has(recordId));

export const unreadText = ({ name }: Seat): string =>
  `${name}’s sheet cannot be read just now. Reload, or take them out of the party to play on.`;

export async function openSceneActor(): Promise<SceneActor> {
  const record = await openOnly(kind, newTable);
  await openParty(record.state);

  const sheetsWith = (joining: readonly string[]) => liveSheets([...recordIds(record.state), ...joining]);
  const sceneWith = (sheets: OpenRecord<Character>[]): Scene => ({
    table: record.state,
    characters: Object.fromEntries(sheets.map(({ id, state }) => [id, state])),
  });
  const scene = computed(() => sceneWith(sheetsWith([])));

  function judging(action: Action<Scene>, joining: readonly string[], roller: Roller) {
    const sheets = sheetsWith(joining);
    const draft = copyOf(sceneWith(sheets));
    const outcome = perform(action, draft, roller);
    // Anyone left out of a step would miss it for good, so only unseating goes on without them.
    const [absent] = unreadSeats(draft.table);
    if (absent && draft.table.party.length >= record.state.party.length) throw new Refusal(unreadText(absent));
    const partIn = (each: OpenRecord<unknown>, after: unknown, facts = outcome.facts) => ({
      record: each,
      event: eventBetween(each.kind, each.state, after, { ...outcome, facts }),
    });
    const inSheets = sheets.map((sheet) =>
      partIn(sheet, draft.characters[sheet.id], factsForSheet(draft.table, sheet.id, outcome.facts)),
    );
    return {
      outcome,
      parts: [
        partIn(record, draft.table),
        ...inSheets.filter(({ event }) => event.changes.length || event.outcome.facts),
      ],
    };
  }

  return {
    record,
    get state() {
      return scene.value;
    },
    act: async (action, joining = []) =>
      (
        await withDice(
          (roller) => judging(action, joining, roller),
          ({ parts }) => commitStep(parts),
        )
      )?.outcome,
  };
}

export const named = (label: string, { name }: Being): string => `${name}: ${label}`;

/** An actor whose checks and deeds are reported as those of `who`. */
export const actingAs = (who: string, actor: Actor<Being>): Actor<Being> => ({
  get state() {
    return actor.state;
  },
  act: (action) => actor.act((being, roller) => action(being, rollerFor(roller, who))),
});

export const fighterActor = (referee: SceneActor, id: string): Actor<Being> =>
  actingAs(
    id,
    partOf(referee, (scene) => findFighter(scene, id)?.being, named),
  );
