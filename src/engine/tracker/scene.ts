import { Refusal } from "../core/action.ts";
import type { Fact } from "../core/facts.ts";
import type { Delivery, Parcel } from "./deliveries.ts";
import type { Foe, Guest, GuestSpell, Named, Seat, Stance, Table } from "./table.ts";

export type Sheet<Being> = Being & { companions?: Foe<Being>[] };

/** A referee's table, with the sheets of those seated at it. One that was deleted or cannot be read is absent. */
export interface Scene<Being = Named> {
  table: Table<Being>;
  /** By record id. */
  characters: Record<string, Sheet<Being>>;
  /** What the action that is running has aimed at players who keep their own sheets. It is not stored. */
  deliveries?: Delivery[];
}

export interface Fighter<Being = Named> {
  /** Its seat's id, or a guest's or a creature's own. */
  id: string;
  /** A guest's is a stand-in, with only a true name and DEX. What is done to it is not kept: `deliver` it. */
  being: Being;
  inParty: boolean;
  guest?: Guest;
}

export function seated<Being>({ characters }: Scene<Being>, { recordId, companionId }: Seat): Being | undefined {
  const character = Object.hasOwn(characters, recordId) ? characters[recordId] : undefined;
  return companionId ? character?.companions?.find(({ id }) => id === companionId) : character;
}

export interface RollCall<Being> {
  fightersOf(scene: Scene<Being>): Fighter<Being>[];
  findFighter(scene: Scene<Being>, id: string | undefined): Fighter<Being> | undefined;
  /** Refuses if there is none. */
  fighterOf(scene: Scene<Being>, id: string | undefined): Fighter<Being>;
}

/** A game's ways to find who is at its table, given how it makes a being to stand in for a guest. */
export function rollCall<Being>(standIn: (guest: Guest) => Being): RollCall<Being> {
  function fightersOf(scene: Scene<Being>): Fighter<Being>[] {
    const { party, guests = [], creatures } = scene.table;
    return [
      ...party.flatMap((seat) => {
        const being = seated(scene, seat);
        return being ? [{ id: seat.id, being, inParty: true }] : [];
      }),
      ...guests.map((guest) => ({ id: guest.id, being: standIn(guest), inParty: true, guest })),
      ...creatures.map((being) => ({ id: being.id, being, inParty: false })),
    ];
  }
  const findFighter: RollCall<Being>["findFighter"] = (scene, id) => fightersOf(scene).find((each) => each.id === id);
  function fighterOf(scene: Scene<Being>, id: string | undefined): Fighter<Being> {
    const fighter = findFighter(scene, id);
    if (!fighter) throw new Refusal("That one is no longer at the table.");
    return fighter;
  }
  return { fightersOf, findFighter, fighterOf };
}

/** Only a linked phone keeps it true, so a seat on paper has none. */
export const stanceTold = (guest?: Guest): Stance => (guest?.address && guest.stance) || {};

/** A linked phone keeps its own count. */
export const spellsOn = ({ address, spells = [] }: Guest): GuestSpell[] => (address ? [] : spells);

/** Hands something to a guest's own sheet. For one who is only a name, the log is the whole record of it. */
export function deliver(scene: Scene<unknown>, guest: Guest, parcel: Parcel): void {
  if (guest.keepsSheet) scene.deliveries = [...(scene.deliveries ?? []), { ...parcel, to: guest.id }];
}

export function deliverToAll(scene: Scene<unknown>, parcel: Parcel): void {
  for (const guest of scene.table.guests ?? []) deliver(scene, guest, parcel);
}

/** The facts of a step that are about one sheet. There, `who` is a companion's id, or absent for the character. */
export const factsForSheet = ({ party }: Table<unknown>, recordId: string, facts: readonly Fact[] = []): Fact[] =>
  facts.flatMap((fact) => {
    const seat = party.find(({ id }) => id === fact.who);
    return seat?.recordId === recordId ? { ...fact, who: seat.companionId } : [];
  });

/** The other way about: a sheet's facts, each said of its seat. A creature with no seat goes by its own id. */
export const factsForTable = ({ party }: Table<unknown>, recordId: string, facts: readonly Fact[] = []): Fact[] =>
  facts.flatMap((fact) => {
    const seat = party.find((each) => each.recordId === recordId && each.companionId === fact.who);
    if (seat) return { ...fact, who: seat.id };
    return fact.who ? fact : [];
  });

/** "Sangor at Troll 2". An epithet is dropped, to leave room for the deed in the result strip. */
export const whoAtWhom = (...beings: (Named | undefined)[]): string =>
  beings.flatMap((being) => being?.name.replace(/ (of )?the .*/, "") ?? []).join(" at ");

/** Notes with the name of whom they are about. */
export const about = ({ name }: Named, notes: readonly string[]): string[] =>
  notes.map((note) => (note.startsWith(name) ? note : `${name}: ${note}`));
