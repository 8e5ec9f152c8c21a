import { type Action, judge, type Outcome, Refusal } from "../../../engine/core/action.ts";
import { type Roller, secureRoller } from "../../../engine/dice/roll.ts";
import type { Aimed } from "../../../engine/linked/linking.ts";
import { actionFor, takeGoods, waysFor } from "../../../engine/linked/on-sheet.ts";
import { takeSlip } from "../../../engine/linked/on-table.ts";
import { bodySchema, isReferees, keeps, parcelText, type SlipBody } from "../../../engine/linked/parcels.ts";
import type { Parcel } from "../../../engine/tracker/deliveries.ts";
import { whoAtWhom } from "../../../engine/tracker/scene.ts";
import type { Named, Table } from "../../../engine/tracker/table.ts";
import { changesGoods } from "../../../store/goods.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { realDice } from "../../../store/preferences.ts";
import type { Slip } from "../../../store/record.ts";
import { type Arrival, Desk, type Handling } from "../../../table/desk.ts";
import { ledgerOf } from "../../../table/ledger.ts";
import { numberSlip } from "../../../table/slips.ts";
import { withDice, withoutDice } from "../../app/actions/actor.ts";
import { pageOf } from "../../app/navigation.tsx";
import { linked, type SceneStep } from "../../app/table/linked.ts";
import type { TableGame } from "../../app/table/table-game.ts";
import { openParty, sceneActorOf } from "../../app/tracker/scene-actor.ts";
import { loadGames } from "../../games/index.ts";

// Where a game's rules meet the slips of one record: a character, or a referee's campaign.

type Judging = (roller: Roller) => Handling;

export interface Choice {
  name: string;
  about?: string;
  unusual?: boolean;
  judging: Judging;
}

export interface Office {
  game: TableGame;
  gameId: string;
  record: OpenRecord<unknown>;
  desk: Desk<SlipBody>;
  /** What can be done about a slip that waits. */
  choicesFor(arrival: Arrival<SlipBody>): Choice[];
  /** Set for a campaign. */
  referee?: ReturnType<typeof sceneActorOf<Named, Parameters<TableGame["land"]>[0]>>;
}

export const homeOf = ({ referee, game, record }: Office): string => (referee ? game.home : pageOf(record.id));

export const textOf = ({ rules, words }: TableGame, parcel: Parcel): string =>
  parcelText(rules.treasure, words.round, parcel);

/** The app's dice roll by themselves. Real ones wait for a tap, since their keypad would take the screen. */
const atOnce = (judging: Judging) => (realDice.peek() ? (withoutDice(judging) ?? "ask") : judging(secureRoller));

const MOST_ON_BAR = 3;

/** Undefined unless an effect could be set against several things. */
function amongAims(aims: Aimed[] = [], about: string, judgingOf: (parcel: Aimed["parcel"]) => Judging) {
  if (aims.length < 2) return undefined;
  return aims.map(
    ({ name, parcel }, i): Choice => ({ name, about, unusual: i >= MOST_ON_BAR, judging: judgingOf(parcel) }),
  );
}

const isTimed = (parcel?: Parcel) => /^(round|time|fight-over)$/.test(parcel?.type ?? "");

function backIn(game: TableGame, { parcel }: SlipBody): Action<Named> {
  if (parcel?.type !== "loot") throw new Refusal("There is nothing in it to take back.");
  return takeGoods(game, parcel);
}

function sheetOffice(game: TableGame, record: OpenRecord<Named>): Omit<Office, "gameId"> {
  const step = (action: Action<Named>, roller: Roller) => [
    { record, event: judge(record.kind, record.state, action, roller) },
  ];

  function choicesFor({ label, body: { parcel }, from }: Arrival<SlipBody>): Choice[] {
    if (!parcel || (isReferees(parcel) && !from.isReferee)) throw new Refusal("That is not a player’s to send.");
    const target = "by" in parcel ? parcel.by : undefined;
    const canReply = from.address && (target || !from.isReferee);
    const reply = (back: Parcel) =>
      numberSlip({ to: from.address, toName: from.name, label: textOf(game, back), body: { parcel: back, target } });
    /** Whatever arrives may end the spells that this sheet keeps up, or be turned back. */
    const taking =
      (action: Action<Named>): Judging =>
      (roller) => {
        const { aim, ...event } = judge(record.kind, record.state, action, roller);
        const replies = canReply && aim ? (aim.parcels as Parcel[]).map(reply) : [];
        return { parts: [{ record, event }], send: [...replies, ...(linked.peek()?.endingsOf(record, event) ?? [])] };
      };
    if (parcel.type === "blow" || parcel.type === "check") {
      return waysFor(game, record.state, parcel).map(({ action, ...way }) => ({ ...way, judging: taking(action) }));
    }
    const told = isReferees(parcel) ? label : `${label} from ${whoAtWhom(from)}`;
    const judgingOf = (each: typeof parcel): Judging => {
      const action = actionFor(game, each);
      return taking((sheet, roller): Outcome => ({ ...action(sheet, roller), label: told }));
    };
    const aims = parcel.type === "effect" ? game.aimsOf?.(parcel, record.state) : undefined;
    return amongAims(aims, label, judgingOf) ?? [{ name: "Roll for it", about: told, judging: judgingOf(parcel) }];
  }

  const desk: Desk<SlipBody> = new Desk(ledgerOf(record), {
    schema: bodySchema(game.thing, game.rules.treasure.coins),
    judge(arrival) {
      const { parcel } = arrival.body;
      const [choice, another] = choicesFor(arrival);
      // Time keeps its order, behind a round that waits for real dice.
      const isBehind = isTimed(parcel) && desk.waiting.some(({ body }) => isTimed(body.parcel));
      return !choice || another || isBehind || parcel?.type === "blow" || parcel?.type === "check"
        ? "ask"
        : atOnce(choice.judging);
    },
    takeBack: (body) => step(backIn(game, body), secureRoller),
  });
  return { game, record, desk, choicesFor };
}

/** The slips for what a referee's step aims at players. With `isLinked` off, only those that go by code. */
export function slipsOf(game: TableGame, { parts: [first], deliveries, table }: SceneStep, isLinked: boolean): Slip[] {
  // An award comes from nowhere, so there is nothing for it to come back to.
  const leavesHoard = !!first && changesGoods(first.record.kind, first.event.changes);
  return deliveries.flatMap(({ to, ...parcel }) => {
    const guest = table.guests?.find(({ id }) => id === to);
    const address = (isLinked && guest?.address) || "";
    const byCode = guest?.byCode && (keeps(parcel) || parcel.type === "healing" || parcel.type === "effect");
    if (!guest || !(address || byCode) || !textOf(game, parcel)) return [];
    // A rest starts a sheet's count again, though the table's may go on.
    const recount: Parcel[] =
      parcel.type === "time" && table.roundsPassed
        ? [{ type: "round", round: table.roundsPassed + 1, sets: true }]
        : [];
    return [parcel, ...recount].map((each) => {
      const goods = (each.type === "loot" && leavesHoard) || undefined;
      return numberSlip({ to: address, toName: guest.name, label: textOf(game, each), goods, body: { parcel: each } });
    });
  });
}

async function campaignOffice(game: TableGame, record: OpenRecord<Table<Named>>): Promise<Omit<Office, "gameId">> {
  await openParty(record.state);
  const referee = sceneActorOf(game.rules, record);

  function choicesFor({ label, body, from }: Arrival<SlipBody>): Choice[] {
    const { parcel } = body;
    const target = game.rules.findFighter(referee.state, body.target);
    const judgingOf =
      (each?: Parcel): Judging =>
      (roller) => {
        const step = referee.judge(takeSlip(game, { ...body, parcel: each }, from.address, label), roller);
        return { parts: step.parts, send: slipsOf(game, step, true) };
      };
    const aims =
      parcel?.type === "effect" && target && !target.guest
        ? game.aimsOf?.(parcel, target.being, { scene: referee.state, id: target.id })
        : undefined;
    const name = `Roll for ${target?.being.name ?? "it"}`;
    return (
      amongAims(aims, `${label} on ${target?.being.name}`, judgingOf) ?? [
        { name, about: `${whoAtWhom(from)}: ${label}`, judging: judgingOf(parcel) },
      ]
    );
  }

  const desk = new Desk(ledgerOf(record), {
    schema: bodySchema(game.thing, game.rules.treasure.coins),
    judge(arrival) {
      const [choice, another] = choicesFor(arrival);
      return !choice || another ? "ask" : atOnce(choice.judging);
    },
    takeBack: (body) =>
      referee.judge(({ table }, roller) => backIn(game, body)(table.hoard, roller), secureRoller).parts,
  });
  return { game, record, desk, choicesFor, referee };
}

const offices = new Map<OpenRecord<unknown>, Promise<Office>>();

async function openOffice(record: OpenRecord<unknown>): Promise<Office> {
  const entry = (await loadGames()).find(({ id, table }) => [id, table?.kind].includes(record.kind.id));
  if (!entry?.table) throw new Refusal("That cannot sit at a table.");
  const game = await entry.table.load();
  const office =
    entry.id === record.kind.id
      ? sheetOffice(game, record as OpenRecord<Named>)
      : await campaignOffice(game, record as OpenRecord<Table<Named>>);
  return { ...office, gameId: entry.id };
}

export function officeOf(record: OpenRecord<unknown>): Promise<Office> {
  const office = offices.get(record) ?? openOffice(record);
  offices.set(record, office);
  office.catch(() => offices.delete(record));
  return office;
}

/** Takes a waiting slip, with the app's dice or real ones. */
export const choose = ({ desk }: Office, { id }: Arrival<SlipBody>, { judging }: Choice): Promise<unknown> =>
  withDice(judging, (handling) => desk.take(id, handling));
