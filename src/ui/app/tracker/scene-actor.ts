import { computed } from "@preact/signals";
import { type Action, eventBetween, type Outcome, perform, Refusal } from "../../../engine/core/action.ts";
import { factsOf } from "../../../engine/core/facts.ts";
import { type Roller, rollerFor } from "../../../engine/dice/roll.ts";
import { isSecret } from "../../../engine/tracker/checks.ts";
import type { Delivery } from "../../../engine/tracker/deliveries.ts";
import { draftOf } from "../../../engine/tracker/draft.ts";
import type { Rules } from "../../../engine/tracker/rules.ts";
import { factsForSheet, factsForTable, type Scene } from "../../../engine/tracker/scene.ts";
import type { Named, Seat, Table } from "../../../engine/tracker/table.ts";
import { commitStep, type OpenRecord } from "../../../store/open-record.ts";
import { allOpen } from "../../../store/opening.ts";
import { openEach, unread } from "../../../store/unread.ts";
import { type Actor, withDice } from "../actions/actor.ts";
import { partOf } from "../actions/editing.ts";
import { linked, loadLinked, type SceneStep } from "../table/linked.ts";
import { openCampaign } from "./campaigns.ts";

/** A referee's table and the party's sheets, acted on as one. */
export interface SceneActor<Being extends Named, Played extends Scene<Being>> extends Actor<Played> {
  rules: Rules<Being, Played>;
  record: OpenRecord<Played["table"]>;
  /** `joining` are open records that the action needs, though they are not yet in the party. */
  act(action: Action<Played>, joining?: readonly string[]): Promise<Outcome | undefined>;
}

export interface Judge<Played> {
  /** The step that an action would be. It changes nothing. */
  judge(action: Action<Played>, roller: Roller): SceneStep;
}

const recordIds = ({ party }: Table<unknown>) => party.map(({ recordId }) => recordId);

export const openParty = (table: Table<unknown>): Promise<void> => openEach(recordIds(table));

/** Seats whose sheets storage will not give for now. */
export const unreadSeats = ({ party }: Table<unknown>): Seat[] =>
  party.filter(({ recordId }) => unread.value.has(recordId));

export const unreadText = ({ name }: Seat): string =>
  `${name}’s sheet cannot be read just now. Reload, or take them out of the party to play on.`;

/** Opens the chosen campaign of a game, and its party. */
export async function openSceneActor<Being extends Named, Played extends Scene<Being>>(
  rules: Rules<Being, Played>,
): Promise<SceneActor<Being, Played>> {
  const record = await openCampaign(rules.kind, rules.newTable);
  await openParty(record.state);
  return sceneActorOf(rules, record);
}

/** What is aimed at a player goes to their phone too, if there is a way there. */
function commitScene(step: SceneStep): unknown {
  const hasWay = ({ to }: Delivery) =>
    step.table.guests?.some((each) => each.id === to && (each.address || each.byCode));
  if (!step.deliveries.some(hasWay)) return commitStep(step.parts);
  return linked.peek()?.commitScene(step) ?? loadLinked().then((table) => table.commitScene(step));
}

export function sceneActorOf<Being extends Named, Played extends Scene<Being>>(
  rules: Rules<Being, Played>,
  record: OpenRecord<Played["table"]>,
): SceneActor<Being, Played> & Judge<Played> {
  function sheetsWith(joining: readonly string[]) {
    const ids = [...recordIds(record.state), ...joining];
    return allOpen.value.filter(
      ({ id, kind, latest }) => ids.includes(id) && kind.id === rules.sheetKind.id && !latest.value.deletedAt,
    );
  }
  const sceneWith = (sheets: OpenRecord<unknown>[]) =>
    ({ table: record.state, characters: Object.fromEntries(sheets.map(({ id, state }) => [id, state])) }) as Played;
  const scene = computed(() => sceneWith(sheetsWith([])));

  function judging(action: Action<Played>, joining: readonly string[], roller: Roller) {
    const sheets = sheetsWith(joining);
    const before = sceneWith(sheets);
    const { draft, finish } = draftOf(before);
    const told = perform(action, draft, roller);
    const followed = rules.afterStep?.(draft, before) ?? [];
    const outcome = followed.length > 0 ? { ...told, notes: [...(told.notes ?? []), ...followed] } : told;
    const { table, characters, deliveries = [] } = finish();
    // Anyone left out of a step would miss it for good, so only unseating goes on without them.
    const [absent] = unreadSeats(table);
    if (absent && table.party.length >= record.state.party.length) throw new Refusal(unreadText(absent));
    const partIn = (each: OpenRecord<unknown>, after: unknown, facts: Outcome["facts"]) => ({
      record: each,
      event: eventBetween(each.kind, each.state, after, { ...outcome, facts }),
    });
    const inSheets = (isSecret(outcome) ? [] : sheets)
      .map((sheet) => partIn(sheet, characters[sheet.id], factsForSheet(table, sheet.id, outcome.facts)))
      .filter(({ event }) => event.changes.length || event.outcome.facts);
    const news = inSheets.flatMap(({ record: { id }, event }) =>
      factsForTable(table, id, factsOf("vitality", event.outcome.facts)),
    );
    return {
      outcome,
      deliveries,
      table,
      parts: [partIn(record, table, [...(outcome.facts ?? []), ...news]), ...inSheets],
    };
  }

  return {
    rules,
    record,
    get state() {
      return scene.value;
    },
    judge: (action, roller) => judging(action, [], roller),
    act: async (action, joining = []) =>
      (await withDice((roller) => judging(action, joining, roller), commitScene))?.outcome,
  };
}

export const named = (label: string, { name }: Named): string => `${name}: ${label}`;

/** An actor whose checks and deeds are reported as those of `who`. */
export const actingAs = <Being>(who: string, actor: Actor<Being>): Actor<Being> => ({
  get state() {
    return actor.state;
  },
  act: (action) => actor.act((being, roller) => action(being, rollerFor(roller, who))),
});

export const fighterActor = <Being extends Named, Played extends Scene<Being>>(
  referee: SceneActor<Being, Played>,
  id: string,
): Actor<Being> =>
  actingAs(
    id,
    partOf<Played, Being>(referee, (scene) => referee.rules.findFighter(scene, id)?.being, named),
  );

export const hoardActor = <Being extends Named, Played extends Scene<Being>>(
  referee: SceneActor<Being, Played>,
): Actor<Being> => partOf<Played, Being>(referee, ({ table }) => table.hoard);
