import { type Action, byId, type Outcome, Refusal } from "../core/action.ts";
import { type Roller, rollerFor } from "../dice/roll.ts";
import type { Parcel } from "../tracker/deliveries.ts";
import { takeTurn } from "../tracker/order.ts";
import { deliver, type Fighter, type Scene, whoAtWhom } from "../tracker/scene.ts";
import { leave } from "../tracker/seats.ts";
import type { Guest, Table } from "../tracker/table.ts";
import type { Linking } from "./linking.ts";
import { takeGoods } from "./on-sheet.ts";
import { isReferees, type SlipBody } from "./parcels.ts";
import type { Vitals } from "./views.ts";

// What a player's slip does on the referee's phone, and how a linked player has a seat there.

export const guestAt = ({ guests }: Table<unknown>, address: string): Guest | undefined =>
  guests?.find((guest) => guest.address === address);

function settle(
  linking: Linking,
  scene: Scene,
  parcel: Parcel,
  target: Fighter,
  by: Fighter | undefined,
  dice: Roller,
) {
  const roller = rollerFor(dice, target.id);
  if (target.guest) {
    if (parcel.type === "loot") throw new Refusal(`${target.being.name}’s sheet is not on that phone.`);
    deliver(scene, target.guest, parcel);
    const notes = target.guest.address ? undefined : linking.noteOnPaper?.(target.guest, parcel, roller);
    return { verdict: "For their own sheet", notes };
  }
  if (parcel.type === "loot") return takeGoods(linking, parcel)(target.being, roller);
  if (parcel.type === "healing") return linking.rules.takeHealing(parcel.amount)(target.being, roller);
  if (parcel.type === "blow" || parcel.type === "effect") return linking.land(scene, { by, target, parcel }, roller);
  throw new Refusal("That is not a player’s to send.");
}

/** `from` is the sender's address, and `what` names the slip. */
export const takeSlip =
  (linking: Linking, { parcel, target: targetId, round }: SlipBody, from: string, what: string): Action<Scene> =>
  (scene, roller): Outcome => {
    const { rules } = linking;
    if (parcel && isReferees(parcel)) throw new Refusal("That is not a player’s to send.");
    const by = rules.findFighter(scene, guestAt(scene.table, from)?.id);
    const target = targetId === undefined ? undefined : rules.fighterOf(scene, targetId);
    // A deed from an earlier round must not spend this one's turn.
    const turn = rules.orderOf(scene).find(({ id }) => id === by?.id && round === scene.table.roundsPassed + 1);
    if (target && !target.inParty) rules.onBlow?.(scene, target, turn);
    if (turn) takeTurn(scene.table, turn.id);

    const label = `${whoAtWhom(by?.being, target?.being)}: ${what}`;
    if (parcel && target) return { ...settle(linking, scene, parcel, target, by, roller), label };
    if (parcel?.type === "loot") return { ...takeGoods(linking, parcel)(scene.table.hoard, roller), label };
    if (parcel) throw new Refusal("It is aimed at nobody.");
    return { label };
  };

export const guestFrom = (
  name: string,
  { rank, down, health, reserve, state, look, stance }: Vitals,
): Omit<Guest, "id"> => ({
  name,
  DEX: rank,
  keepsSheet: true,
  down: down || undefined,
  health,
  reserve,
  effects: state,
  guises: stance?.guises,
  look,
  stance,
});

/** A linked player takes over a seat that stood for them: one on paper, or this phone's copy of their sheet. */
export const seatLinked =
  ({ rules, sceneFor }: Linking, address: string, name: string, vitals: Vitals): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    if (table.party.some(({ id }) => id === address)) leave(rules, address)(scene, roller);
    const guests = table.guests ?? [];
    const isTheirs = (each: Guest) => !each.address && each.name.toLowerCase() === name.toLowerCase();
    const earlier = guestAt(table, address) ?? guests.find(isTheirs);
    const guest = { ...guestFrom(name, vitals), address, id: earlier?.id ?? roller.newId() };
    table.guests = earlier ? guests.map((each) => (each === earlier ? guest : each)) : [...guests, guest];
    deliver(scene, guest, { type: "round", round: table.roundsPassed + 1, sets: true });
    for (const parcel of sceneFor?.(scene) ?? []) deliver(scene, guest, parcel);
    return { label: `${name} joins` };
  };

/** The seat stays, with its last figures. `unanswered` names what never reached the phone. */
export const goOnPaper =
  (guestId: string, unanswered: string[]): Action<Scene> =>
  ({ table }) => {
    const guest = byId(table.guests ?? [], guestId);
    guest.address = undefined;
    const notes = unanswered.length > 0 ? [`Tell them: ${unanswered.join(", ")}`] : [];
    return { label: `${guest.name} goes on with paper`, verdict: "On paper", notes };
  };
