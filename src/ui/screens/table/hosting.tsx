import { signal } from "@preact/signals";
import { judge, Refusal } from "../../../engine/core/action.ts";
import { secureRoller } from "../../../engine/dice/roll.ts";
import { goOnPaper, seatLinked } from "../../../engine/linked/on-table.ts";
import { keeps, type SlipBody } from "../../../engine/linked/parcels.ts";
import type { Guest, Table } from "../../../engine/tracker/table.ts";
import { outboxOf } from "../../../store/post.ts";
import { preference } from "../../../store/preferences.ts";
import type { Slip } from "../../../store/record.ts";
import { offerDirect } from "../../../table/carriers/direct.ts";
import { admit, emptyDoor, turnAway } from "../../../table/door.ts";
import { newInvite, readReply, relayAddress, writeInvite } from "../../../table/invite.ts";
import type { Door } from "../../../table/messages.ts";
import type { Peer } from "../../../table/station.ts";
import { askFirst, askText } from "../../kit/ask.tsx";
import { Button } from "../../kit/buttons.tsx";
import { DoneFooter, Footer, openDialog } from "../../kit/dialog.tsx";
import { notify } from "../../kit/notice.tsx";
import type { Office } from "./clerks.ts";
import { askNote, ShownNote } from "./codes.tsx";
import { phoneId, readMembership, writeMembership } from "./membership.ts";
import { oneAtATime } from "./one-at-a-time.ts";
import { type Session, session, setMembership, viewOf } from "./session.ts";

// What only the referee does: opening a table, and saying who sits at it.

const HOST_PATIENCE_MS = 3000;

const lastRelay = preference("relay");

const checkedRelay = (text: string) => relayAddress(text, location.protocol === "https:");

/** The relay that the app's host offers, if it can be reached and offers one. */
export async function hostsRelay(): Promise<string | undefined> {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), HOST_PATIENCE_MS);
  try {
    const { relay } = await (await fetch("relay.json", { signal: giveUp.signal })).json();
    return relay ? checkedRelay(new URL(relay, location.href).href) : undefined;
  } catch {
    return undefined;
  }
}

export async function askRelay(): Promise<string | undefined> {
  const fault = (text: string) => {
    try {
      return void checkedRelay(text);
    } catch (error) {
      return (error as Refusal).message;
    }
  };
  const question = { name: "An MQTT broker’s WebSocket address", value: lastRelay.peek(), fault, confirm: "Link" };
  const typed = await askText("Another relay", question);
  if (typed) lastRelay.value = typed;
  return typed && checkedRelay(typed);
}

/** Blows and rounds are of no use later, and would be counted twice by one who went on with paper. Gives them. */
function dropPassing({ desk, record }: Office, isFor: (slip: Slip) => boolean): Slip[] {
  const isPassing = ({ goods, to, body }: Slip) => to && !goods && !keeps((body as SlipBody | undefined)?.parcel);
  const passing = outboxOf(record.latest.peek()).filter((slip) => isFor(slip) && isPassing(slip));
  for (const { id } of passing) desk.settle(id, {});
  return passing;
}

/** Every linked seat becomes one on paper, to be taken up again by the same name. */
export function unlinkSeats(office: Office): void {
  const { record } = office;
  const unlink = (table: unknown) => {
    for (const guest of (table as Table<unknown>).guests ?? []) guest.address = undefined;
    return { label: "" };
  };
  const event = judge(record.kind, record.state, unlink, secureRoller);
  if (event.changes.length > 0) record.commit(event, "quiet");
  dropPassing(office, () => true);
}

export async function openTable(office: Office, relay?: string): Promise<void> {
  const reasons = ["This phone is at another table, and will leave it."];
  const other = session.peek();
  if (other && !(await askFirst("Link these phones instead?", reasons, "Link"))) return;
  if (other?.referee) unlinkSeats(other);
  unlinkSeats(office);
  const invite = newInvite({ game: office.gameId, referee: phoneId(), relay });
  await setMembership({ invite, record: office.record.id, since: Date.now(), door: emptyDoor() });
}

export async function renewInvite(): Promise<void> {
  const reasons = ["The old one stops working. Everyone scans the new one, and keeps their seat."];
  const old = (await askFirst("Make a new invite?", reasons, "New invite")) && readMembership();
  if (old) await setMembership({ ...old, invite: newInvite(old.invite) });
}

export async function leaveTable(at: Session): Promise<void> {
  const reasons = ["Every phone plays on by itself. To link again, they scan a new invite."];
  if (at.referee && !(await askFirst("Close the table?", reasons, "Close it"))) return;
  await setMembership(undefined);
  if (at.referee) unlinkSeats(at);
}

function changeDoor({ link }: Session, change: (door: Door) => Door): void {
  const stored = readMembership();
  if (stored) writeMembership({ ...stored, door: change(link.station.door) });
}

export async function letIn(at: Session, peer: Peer): Promise<void> {
  const { address = "", name = "" } = peer.published ?? {};
  const vitals = viewOf(peer)?.vitals;
  try {
    changeDoor(at, (door) => admit(door, { phone: peer.phone, address, name }));
    if (vitals) await at.referee?.act(seatLinked(at.game, address, name, vitals));
  } catch (error) {
    notify((error as Refusal).message);
  }
}

export const keepOut = (at: Session, { phone }: Peer): void => changeDoor(at, (door) => turnAway(door, phone));

export async function putOnPaper({ id, address }: Pick<Guest, "id" | "address">): Promise<void> {
  const at = session.peek();
  if (!at?.referee) return;
  const unanswered = dropPassing(at, ({ to }) => to === address).flatMap(({ id, label, body }) =>
    id.startsWith("~") || (body as SlipBody).parcel?.type === "round" ? [] : label,
  );
  await at.referee.act(goOnPaper(id, unanswered));
}

/** Two scans: the player's of this phone, and this phone's of the player's reply. */
export const pairPhone = oneAtATime(async (at: Session) => {
  const pairing = await offerDirect(at.link).catch((error) => notify(error.message));
  if (!pairing) return;
  const { offer, carrier } = pairing;
  // Finding its addresses can take seconds, which is time enough to close the table or change its invite.
  if (session.peek() !== at) return carrier.close();
  const note = writeInvite({ ...at.invite, offer });
  const read = async (text: string) => {
    const reply = await readReply(text);
    if (reply.id !== offer.id) throw new Refusal("This reply is to an earlier invite. Have them scan this one.");
    return reply;
  };
  const reply = await openDialog<Awaited<ReturnType<typeof read>>>("Pair a phone", (close) => {
    const scan = async () => {
      const scanned = await askNote("Scan their reply", "It shows on their phone once they have scanned yours.", read);
      if (scanned) close(scanned);
    };
    return (
      <>
        <ShownNote name="The invite" note={note} />
        <p class="hint">One player scans this. Both phones must be on one Wi-Fi or hotspot; it needs no internet.</p>
        <Footer>
          <Button class="primary" onClick={scan}>
            Scan their reply
          </Button>
        </Footer>
      </>
    );
  });
  if (!reply) return carrier.close();

  at.link.add(carrier);
  const fault = signal("");
  let done = () => {};
  pairing.accept(reply).then(
    () => done(),
    (error) => (fault.value = error.message),
  );
  await openDialog("Pairing", (close) => {
    done = close;
    return (
      <>
        <p role="status" class={fault.value ? "warning" : undefined}>
          {fault.value || "The phones are looking for each other…"}
        </p>
        <DoneFooter close={close} />
      </>
    );
  });
});
