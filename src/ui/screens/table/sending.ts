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
import { askAid, askOthers, askWhom, foesAt, targetAt } from "./target.ts";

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

function naming({ outcome, changes }: GameEvent, word: string, targets: Present[]): GameEvent {
  const label = `${outcome.label} ${word} ${targets.map((each) => whoAtWhom(each)).join(", ")}`;
  return { outcome: { ...outcome, label }, changes };
}

/** Like any roll of a skill, it spends no turn. */
async function commitAid(at: Session, event: GameEvent): Promise<unknown> {
  const aid = await askAid(at);
  if (!aid) return at.record.commit(event);
  const { target, parcel } = aid;
  const slip = slipTo(at, routeTo(at, target), { parcel });
  commitStep([{ record: at.record, event: naming(event, "on", [target]) }], [slip]);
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
  if (aim.at === "friend") return commitAid(at, event);
  // The referee may move on while a target is being named.
  const round = aim.free || foesAt(at).length === 0 ? undefined : fightOf(at)?.round;
  const picked = aim.at === "foe" && targetAt(at);
  const target = aim.at && (picked || (await askWhom(at, aim)));
  if (aim.at === "foe" && !picked && target?.stance) {
    if (realDice.peek()) notify(`${target.name} changes your chance, so give your roll again.`);
    return again();
  }
  const others = target && aim.others?.length ? await askOthers(at, aim, target) : [];
  const sent = [
    ...(target ? parcels.map((parcel) => ({ to: target, parcel })) : []),
    ...others.map((to, i) => ({ to, parcel: aim.others?.[i] as Parcel })),
  ];
  // The first that the referee gets spends the turn.
  const spender = sent.find(({ to }) => !to.address);
  const slips = sent.map((each) =>
    slipTo(at, routeTo(at, each.to), { parcel: each.parcel, round: each === spender ? round : undefined }),
  );
  if (round && !spender) {
    const route = routeTo(at, target && !target.address ? target : undefined);
    slips.push(slipTo(at, route, { round }, aim.at === "foe" && sent.length === 0 ? "a miss" : "acts"));
  }
  const told = target ? naming(event, aim.at === "foe" ? "at" : "on", [target, ...others]) : event;
  const changes = target && aim.keptId ? tied(at, event, aim.keptId, target) : event.changes;
  const awaited = sent.length > 0 && sent.every(({ to }) => !to.inParty) && aim.unsettled;
  commitStep([{ record, event: { ...told, changes: changes.filter(({ path }) => path[0] !== awaited) } }], slips);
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
