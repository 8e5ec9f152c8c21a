import { type Action, byId, Refusal, removeById } from "../core/action.ts";
import type { Rules } from "./rules.ts";
import { type Scene, seated } from "./scene.ts";
import type { Foe, Guest, Named, Seat } from "./table.ts";

export const seatFor = (recordId: string, { name }: Named): Seat => ({ id: recordId, name, recordId });

export const companionSeat = (recordId: string, { id, name }: Foe<Named>): Seat => ({
  id: `${recordId}.${id}`,
  name,
  recordId,
  companionId: id,
});

export const join =
  <Being extends Named, Played extends Scene<Being>>(
    rules: Rules<Being, Played>,
    seats: readonly Seat[],
  ): Action<Played> =>
  (scene) => {
    const { party } = scene.table;
    for (const seat of seats) {
      const being = seated(scene, seat);
      if (!being) throw new Refusal(`${seat.name} is no longer on the roster.`);
      const isNew = !party.some(({ id }) => id === seat.id);
      if (isNew) party.push(seat);
      rules.onJoin?.(scene, being, isNew);
    }
    return { label: seats.length === 1 ? `${seats[0]?.name} joins` : "The party joins" };
  };

/** Takes a seat, a guest or a creature from the table. */
export const leave =
  <Being extends Named, Played extends Scene<Being>>(rules: Rules<Being, Played>, id: string): Action<Played> =>
  (scene) => {
    const { party, guests = [], creatures } = scene.table;
    const list: Foe<Named>[] = [party, guests].find((each) => each.some((one) => one.id === id)) ?? creatures;
    const fighter = rules.findFighter(scene, id);
    const { name } = fighter?.being ?? byId(list, id);
    removeById(list, id);
    rules.onLeave?.(scene, id, fighter?.guest ? undefined : fighter?.being);
    return { label: `${name} leaves` };
  };

export const seatGuest =
  (guest: Omit<Guest, "id">): Action<Scene> =>
  ({ table }, roller) => {
    table.guests = [...(table.guests ?? []), { ...guest, id: roller.newId() }];
    return { label: `${guest.name} joins` };
  };

export const setGuestDown =
  (id: string, down: boolean): Action<Scene> =>
  ({ table }) => {
    const guest = byId(table.guests ?? [], id);
    guest.down = down || undefined;
    const verdict = `${guest.name} is ${down ? "down" : "up again"}`;
    return { label: verdict, verdict, facts: [{ type: "vitality", who: id, vitality: down ? "down" : "up" }] };
  };

export const endGuestSpell =
  (guestId: string, id: string): Action<Scene> =>
  ({ table }) => {
    const { name, spells = [] } = byId(table.guests ?? [], guestId);
    const label = `${name}: Ended ${byId(spells, id).name}`;
    removeById(spells, id);
    return { label };
  };
