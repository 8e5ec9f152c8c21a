import { signal } from "@preact/signals";
import { type GameEvent, judge, Refusal } from "../../../engine/core/action.ts";
import { applicable, withMinus } from "../../../engine/core/words.ts";
import { type Aim, secureRoller } from "../../../engine/dice/roll.ts";
import type { SlipBody } from "../../../engine/linked/parcels.ts";
import type { Parcel } from "../../../engine/tracker/deliveries.ts";
import { type Portion, takeOut } from "../../../engine/tracker/giving.ts";
import { whoAtWhom } from "../../../engine/tracker/scene.ts";
import type { Named, Table } from "../../../engine/tracker/table.ts";
import { commitStep, type OpenRecord } from "../../../store/open-record.ts";
import type { Slip } from "../../../store/record.ts";
import { numberSlip } from "../../../table/slips.ts";
import type { Giving, SceneStep } from "../../app/table/linked.ts";
import { askChoice, type Option } from "../../kit/ask.tsx";
import { notify } from "../../kit/notice.tsx";
import { handOver } from "./by-hand.tsx";
import { type Office, officeOf, slipsOf, textOf } from "./clerks.ts";
import { fightOf, orderAt, type Present, stationOf } from "./gathering.ts";
import { type Session, sessionOf } from "./session.ts";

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

const targetId = signal<string>();

const foesAt = (at: Session) => orderAt(at).filter(({ inParty, stage }) => !inParty && stage !== "out");

/** The foe that was picked, while it stands, or the only one. */
export function targetAt(at: Session): Present | undefined {
  const foes = foesAt(at);
  return foes.find(({ id }) => id === targetId.value) ?? (foes.length === 1 ? foes[0] : undefined);
}

const optionOf = (place: Present): Option<Present> => ({
  value: place,
  name: place.name,
  about: applicable([place.stage === "out" && "Down", place.isAway && "Away"]).join(" · "),
  figure: place.health && `${withMinus(place.health.now)}/${place.health.max}`,
});

export async function askTarget(at: Session): Promise<Present | undefined> {
  const foes = foesAt(at);
  const picked = foes.length > 0 ? await askChoice("At which foe?", foes.map(optionOf)) : undefined;
  if (picked) targetId.value = picked.id;
  return picked;
}

function askWhom(at: Session, { at: sort }: Aim): Promise<Present | undefined> {
  if (sort === "foe") return askTarget(at);
  const others = orderAt(at).filter(({ isOwn, inParty, stage }) => !isOwn && (inParty || stage !== "out"));
  const options = others.sort((a, b) => +b.inParty - +a.inParty).map(optionOf);
  return askChoice<Present | undefined>("On whom?", [...options, { value: undefined, name: "Someone else" }]);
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

export async function commitAimed(record: Record, { aim = { parcels: [] }, ...event }: GameEvent): Promise<void> {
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
  const target = aim.at && ((aim.at === "foe" && targetAt(at)) || (await askWhom(at, aim)));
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
  commitStep([{ record, event: { ...event, outcome: { ...event.outcome, label } } }], slips);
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
