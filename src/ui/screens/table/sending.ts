import { copyOf, type GameEvent, judge, Refusal } from "../../../engine/core/action.ts";
import { applyChanges, changesBetween } from "../../../engine/core/changes.ts";
import { secureRoller } from "../../../engine/dice/roll.ts";
import type { SlipBody } from "../../../engine/linked/parcels.ts";
import { endOf, type Parcel } from "../../../engine/tracker/deliveries.ts";
import { type Portion, takeOut } from "../../../engine/tracker/giving.ts";
import { whoAtWhom } from "../../../engine/tracker/scene.ts";
import type { Named, Table } from "../../../engine/tracker/table.ts";
import { commitStep, type OpenRecord } from "../../../store/open-record.ts";
import { realDice } from "../../../store/preferences.ts";
import type { Slip } from "../../../store/record.ts";
import { numberSlip } from "../../../table/slips.ts";
import type { Giving, SceneStep } from "../../app/table/linked.ts";
import type { Option } from "../../kit/ask.tsx";
import { notify } from "../../kit/notice.tsx";
import { handOver } from "./by-hand.tsx";
import { type Office, officeOf, slipsOf, textOf } from "./clerks.ts";
import { fightOf, orderAt, type Present, stationOf } from "./gathering.ts";
import { type Session, sessionOf } from "./session.ts";
import { askWhom, foesAt, targetAt } from "./target.ts";

// Each of these commits a step and its slips as one.

type Record = OpenRecord<unknown>;
type Route = Pick<Slip, "to" | "toName"> & Pick<SlipBody, "target">;

const BY_CODE: Route = { to: "", toName: "" };

const seatedAt = (record: Record) => {
  const at = sessionOf(record);
  return at && stationOf(at).standing === "seated" ? at : undefined;
};

/** A linked friend's own phone, or else the referee's. */
function routeTo(at: Session, place?: Present): Route {
  if (place?.address) return { to: place.address, toName: place.name };
  const { address = "", name = "" } = at.link.station.referee?.published ?? {};
  return { to: address, toName: place?.name ?? name, target: place?.id };
}

function slipTo({ game }: Office, { target, ...route }: Route, body: SlipBody, label = ""): Slip {
  const goods = body.parcel?.type === "loot" || undefined;
  return numberSlip({
    ...route,
    label: body.parcel ? textOf(game, body.parcel) : label,
    goods,
    body: { ...body, target },
  });
}

const sheetAfter = ({ record }: Session, { changes }: GameEvent) => applyChanges(record.state as Named, changes);

export function endingsOf(record: Record, event: GameEvent): Slip[] {
  const at = seatedAt(record);
  const kept = at?.game.keptBy?.(record.state as Named) ?? [];
  if (!at || kept.length === 0) return [];
  const still = at.game.keptBy?.(sheetAfter(at, event)) ?? [];
  return kept.flatMap((spell) => {
    const subject = !still.some(({ id }) => id === spell.id) && orderAt(at).find(({ id }) => id === spell.partnerId);
    return subject ? slipTo(at, routeTo(at, subject), { parcel: endOf(spell) }) : [];
  });
}

/** A step's changes, with its subject noted on the spell that it begins to keep up. */
function tied(at: Session, event: GameEvent, keptId: string, subject: Present): GameEvent["changes"] {
  const after = copyOf(sheetAfter(at, event));
  for (const spell of at.game.keptBy?.(after) ?? []) if (spell.id === keptId) spell.partnerId = subject.id;
  return changesBetween(at.record.state, after, at.record.kind.counters);
}

export async function commitOwn(record: Record, { aim, ...event }: GameEvent, again: () => unknown): Promise<unknown> {
  if (!aim) {
    const endings = endingsOf(record, event);
    return endings.length > 0 ? commitStep([{ record, event }], endings) : record.commit(event);
  }
  const parcels = aim.parcels as Parcel[];
  if (aim.byCode && parcels.length > 0) {
    const office = await officeOf(record);
    const slips = parcels.map((parcel) => slipTo(office, BY_CODE, { parcel }));
    commitStep([{ record, event }], slips);
    return handOver(office, slips);
  }
  const at = seatedAt(record);
  if (!at) return record.commit(event);

  // The dice are rolled but not yet shown. Backing out keeps the roll, and sends it to nobody.
  const picked = aim.at === "foe" && targetAt(at);
  const target = aim.at && (picked || (await askWhom(at, aim)));
  if (aim.at === "foe" && !picked && target?.stance) {
    if (realDice.peek()) notify(`${target.name} changes your chance, so give your roll again.`);
    return again();
  }
  const route = routeTo(at, target || undefined);
  const round = aim.free || foesAt(at).length === 0 ? undefined : fightOf(at)?.round;
  const isViaReferee = !!target && !target.address;
  const slips = (target ? parcels : []).map((parcel, i) =>
    slipTo(at, route, { parcel, round: isViaReferee && i === 0 ? round : undefined }),
  );
  if (round && !(isViaReferee && slips.length > 0)) {
    slips.push(slipTo(at, isViaReferee ? route : routeTo(at), { round }, aim.at === "foe" ? "a miss" : "acts"));
  }
  const label = target
    ? `${event.outcome.label} ${aim.at === "foe" ? "at" : "on"} ${whoAtWhom(target)}`
    : event.outcome.label;
  const changes = target && aim.keptId ? tied(at, event, aim.keptId, target) : event.changes;
  commitStep([{ record, event: { changes, outcome: { ...event.outcome, label } } }], slips);
}

export function endTurn(at: Session): void {
  const slip = slipTo(at, routeTo(at), { round: fightOf(at)?.round }, "done");
  commitStep([{ record: at.record, event: { outcome: { label: "Ended the turn" }, changes: [] } }], [slip]);
}

export async function commitScene(step: SceneStep): Promise<void> {
  const record = step.parts[0]?.record as Record;
  const office = sessionOf(record) ?? (await officeOf(record));
  const slips = slipsOf(office.game, step, !!sessionOf(record));
  commitStep(step.parts, slips);
  void handOver(
    office,
    slips.filter(({ to }) => !to),
  );
}

/** From a sheet, or from a campaign's treasure. */
function giveAway(office: Office, route: Route, portion: Portion): Slip {
  const { game, record, referee } = office;
  const parcel: Parcel = { type: "loot", things: [], coins: {} };
  const giving = (state: unknown) => {
    Object.assign(
      parcel,
      takeOut(game.rules.treasure, referee ? (state as Table<Named>).hoard : (state as Named), portion),
    );
    if (!textOf(game, parcel)) throw new Refusal("There is nothing to give.");
    return { label: `Gave ${textOf(game, parcel)} ${route.to ? `to ${route.toName}` : "by code"}` };
  };
  const event = judge(record.kind, record.state, giving, secureRoller);
  const slip = slipTo(office, route, { parcel });
  commitStep([{ record, event }], [slip]);
  return slip;
}

export async function giveByCode(giver: Record, portion: Portion): Promise<void> {
  const office = await officeOf(giver);
  await handOver(office, [giveAway(office, BY_CODE, portion)]);
}

export function receiversFor(giver: Record): Option<Giving>[] {
  const at = seatedAt(giver);
  if (!at) return [];
  const option = (route: Route, name: string, about: string): Option<Giving> => ({
    name,
    about,
    value: async (portion) => notify(`${giveAway(at, route, portion).label} is on its way to ${route.toName}.`),
  });
  const friends = orderAt(at).filter(({ isOwn, address, isLocal }) => !isOwn && (address || isLocal));
  return [
    ...friends.map((each) => option(routeTo(at, each), each.name, each.isAway ? "Away: it will wait" : "At the table")),
    option(routeTo(at), "The table’s treasure", `On the ${at.game.words.referee}’s phone`),
  ];
}
