import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";
import { judge } from "../../../engine/core/action.ts";
import { secureRoller } from "../../../engine/dice/roll.ts";
import { guestAt, guestFrom } from "../../../engine/linked/on-table.ts";
import type { SlipBody } from "../../../engine/linked/parcels.ts";
import {
  briefly,
  type PlayerView,
  PlayerViewSchema,
  placesIn,
  type RefereeView,
  RefereeViewSchema,
  rollsIn,
} from "../../../engine/linked/views.ts";
import type { Named, Table } from "../../../engine/tracker/table.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { openById } from "../../../store/opening.ts";
import type { Slip } from "../../../store/record.ts";
import { RETRY_MS } from "../../../store/saving.ts";
import { Link } from "../../../table/link.ts";
import type { Door } from "../../../table/messages.ts";
import type { Peer } from "../../../table/station.ts";
import { membership } from "../../app/table/linked.ts";
import { glanceAt } from "../../app/tracker/glances.ts";
import { type Office, officeOf } from "./clerks.ts";
import { type Membership, phoneId, readMembership, readViews, writeMembership, writeViews } from "./membership.ts";
import { packOffers } from "./pack-offers.ts";

// This window's place at a table, kept in step with the phone's membership.

export interface Session extends Office, Pick<Membership, "invite"> {
  link: Link<SlipBody>;
  address: string;
  /** What this phone shows the others. */
  own: ReadonlySignal<{ name: string; view: PlayerView | RefereeView }>;
  /** It has been linking for long enough that silence means something. */
  isOverdue: ReadonlySignal<boolean>;
  offers: ReturnType<typeof packOffers>;
  stop(forGood: boolean): void;
}

const PATIENCE_MS = 10_000;
const REMEMBER_MS = 1000;

export const session = signal<Session>();

export const sessionOf = (record: OpenRecord<unknown>): Session | undefined =>
  session.value?.record === record ? session.value : undefined;

export const viewOf = (peer?: Peer) => peer?.published?.view as PlayerView | undefined;

function describe({ game, record, referee }: Office, since: number): Session["own"]["value"] {
  const { log } = record.latest.value;
  if (referee) {
    const scene = referee.state;
    const order = placesIn(game, scene, (fighter) => glanceAt(game, fighter).health);
    const rolls = rollsIn(log, since, (who) => order.find(({ id }) => id === who)?.name);
    const view = v.parse(RefereeViewSchema, { round: scene.table.roundsPassed + 1, order, rolls });
    return { name: `the ${game.words.referee}`, view };
  }
  const sheet = record.state as Named;
  const stance = briefly({ ...game.stanceOf(sheet), ...game.resistanceOf?.(sheet) });
  const vitals = { ...game.glance(sheet), down: game.rules.isOut(sheet), rank: game.rankOf(sheet), stance };
  const rolls = rollsIn(log, since, (who) => (who ? undefined : sheet.name));
  return { name: sheet.name, view: v.parse(PlayerViewSchema, { vitals, rolls }) };
}

/** A seat lasts only while the campaign has its guest, so Undo and "Take out of the party" work on phones too. */
function doorOf(record: OpenRecord<unknown>): Door {
  const { seats = [], turnedAway = [] } = readMembership()?.door ?? {};
  return { seats: seats.filter(({ address }) => guestAt(record.state as Table<Named>, address)), turnedAway };
}

/** Writes each player's figures into their seat, where the tracker reads them and paper can go on from them. */
function keepSeatsTrue({ record, link: { station } }: Session): void {
  const copyFigures = ({ guests = [] }: Table<Named>) => {
    for (const guest of guests) {
      const peer = guest.address ? station.holderOf(guest.address) : undefined;
      const view = station.isPresent(peer) && viewOf(peer);
      if (view) Object.assign(guest, guestFrom(peer?.published?.name ?? guest.name, view.vitals));
    }
    return { label: "" };
  };
  // The rest of the table may be large, and is not copied.
  const { guests } = record.state as Table<Named>;
  const kind = { ...record.kind, factsBetween: undefined } as OpenRecord<Table<Named>>["kind"];
  const event = judge(kind, { guests } as Table<Named>, copyFigures, secureRoller);
  if (event.changes.length > 0) record.commit(event, "quiet");
}

function start(office: Office, { invite, since, door }: Membership): Session {
  const { record, desk } = office;
  const phone = phoneId();
  const address = door ? `${phone}-${record.id}`.slice(0, 64) : record.id;
  const own = computed(() => describe(office, since));
  const checkView = (view: unknown, isReferees: boolean) => {
    const result = v.safeParse(isReferees ? RefereeViewSchema : PlayerViewSchema, view);
    return result.success ? result.output : undefined;
  };
  const link = new Link({
    ...{ invite, phone, address, desk, checkView },
    describe: () => own.peek(),
    door: door && (() => doorOf(record)),
    remembered: readViews(invite.key),
  });

  const isOverdue = signal(false);
  const patience = setTimeout(() => (isOverdue.value = true), PATIENCE_MS);
  let remembering: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;
  function remember(): void {
    const views = [...link.station.peers].flatMap(([id, { published }]) => (published ? [[id, published]] : []));
    writeViews(invite.key, Object.fromEntries(views));
    const stored = readMembership();
    // The phone may just have joined another table, here or in a second window.
    if (stored?.invite.key === invite.key && link.station.standing === "closed")
      writeMembership({ ...stored, isOver: true });
  }
  // The client may be missing from the cache, and the host out of reach for now.
  const useRelay = (relay: string) =>
    link.useRelay(relay).catch(() => setTimeout(() => isStopped || useRelay(relay), RETRY_MS));

  const started: Session = {
    ...office,
    ...{ invite, link, address, own, isOverdue },
    offers: packOffers(invite.game),
    stop(forGood) {
      isStopped = true;
      for (const stop of stops) stop();
      for (const timer of [patience, remembering]) clearTimeout(timer);
      link.close(forGood);
      desk.forgetWaiting();
      // That a turn was spent is of no use to any later table.
      const isIdle = ({ body }: Slip) => !!body && !(body as SlipBody).parcel;
      if (forGood) for (const { id } of desk.outbox.filter(isIdle)) desk.settle(id, {});
    },
  };
  const stops = [
    effect(() => {
      // Reading them subscribes. The view itself is worked out only once the tap has been drawn.
      void [record.latest.value, membership.value, office.referee?.state];
      link.wake();
    }),
    // The others must not go on playing with a record that has been deleted.
    effect(() => void (record.latest.value.deletedAt && setMembership(undefined))),
    link.revision.subscribe(() => {
      if (door) keepSeatsTrue(started);
      else for (const pack of link.station.packs.values()) void started.offers.hear(pack);
      clearTimeout(remembering);
      remembering = setTimeout(remember, REMEMBER_MS);
    }),
  ];
  if (invite.relay) useRelay(invite.relay);
  return started;
}

let following: Promise<unknown> = Promise.resolve();

async function follow(): Promise<void> {
  const [wanted, running] = [readMembership(), session.peek()];
  if (running?.invite.key === wanted?.invite.key && running?.record.id === wanted?.record) return;
  const record = wanted && !wanted.isOver ? await openById(wanted.record) : undefined;
  const office = record && !record.latest.peek().deletedAt ? await officeOf(record) : undefined;
  running?.stop(true);
  session.value = office && wanted && start(office, wanted);
  if (!office) writeMembership(undefined);
}

/** Starts, changes or ends the session, to match what is stored. */
export function followMembership(): Promise<unknown> {
  following = following.then(follow, follow);
  return following;
}

export function setMembership(next: Membership | undefined): Promise<unknown> {
  writeMembership(next);
  return followMembership();
}
