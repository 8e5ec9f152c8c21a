import { Refusal } from "../../core/action.ts";
import type { Fact } from "../../core/facts.ts";
import { newBeing } from "../content/peoples.ts";
import type { Agenda, Mark, Seat, Table } from "../referee.kind.ts";
import type { Being, Character } from "../sheet/character.ts";

/** The referee's table, with the sheets of those seated at it. One that was deleted or cannot be read is absent. */
export interface Scene {
  table: Table;
  /** By record id. */
  characters: Record<string, Character>;
}

export interface Fighter {
  /** Its seat's id, or a creature's own. */
  id: string;
  being: Being;
  inParty: boolean;
}

export const newTable = (): Table => ({
  party: [],
  creatures: [],
  roundsPassed: 0,
  taken: [],
  plans: [],
  light: "lit",
  designs: [],
  hoard: newBeing("Treasure", "hoard"),
});

export function seated({ characters }: Scene, { recordId, companionId }: Seat): Being | undefined {
  const character = Object.hasOwn(characters, recordId) ? characters[recordId] : undefined;
  return companionId ? character?.companions.find(({ id }) => id === companionId) : character;
}

export function fightersOf(scene: Scene): Fighter[] {
  const party = scene.table.party.flatMap((seat) => {
    const being = seated(scene, seat);
    return being ? [{ id: seat.id, being, inParty: true }] : [];
  });
  return [...party, ...scene.table.creatures.map((being) => ({ id: being.id, being, inParty: false }))];
}

/** The facts of a step that are about one sheet. There, `who` is a companion's id, or absent for the character. */
export const factsForSheet = ({ party }: Table, recordId: string, facts: readonly Fact[] = []): Fact[] =>
  facts.flatMap((fact) => {
    const seat = party.find(({ id }) => id === fact.who);
    return seat?.recordId === recordId ? { ...fact, who: seat.companionId } : [];
  });

/** The party without its beasts. */
export const adventurersOf = (scene: Scene): Fighter[] =>
  fightersOf(scene).filter(({ inParty, being }) => inParty && !being.creature);

export const findFighter = (scene: Scene, id: string | undefined): Fighter | undefined =>
  fightersOf(scene).find((fighter) => fighter.id === id);

export function fighterOf(scene: Scene, id: string | undefined): Fighter {
  const fighter = findFighter(scene, id);
  if (!fighter) throw new Refusal("That one is no longer at the table.");
  return fighter;
}

export const agendaOf = ({ plans }: Table, id: string): Agenda =>
  plans.find((agenda) => agenda.id === id) ?? { id, used: [] };

/** A fighter's agenda, to be changed: one is added to the table if it has none. */
export function draftAgenda(table: Table, id: string): Agenda {
  const agenda = agendaOf(table, id);
  if (!table.plans.includes(agenda)) table.plans.push(agenda);
  return agenda;
}

export const isMarked = (table: Table, id: string, what: Mark): boolean => !!agendaOf(table, id).marks?.includes(what);

export function mark(table: Table, id: string, what: Mark): void {
  const agenda = draftAgenda(table, id);
  agenda.marks = [...new Set(agenda.marks).add(what)];
}

/** "Sangor at Troll 2". An epithet is dropped, to leave room for the deed in the result strip. */
export const whoAtWhom = (...beings: (Being | undefined)[]): string =>
  beings.flatMap((being) => being?.name.replace(/ the .*/, "") ?? []).join(" at ");

/** Notes with the name of whom they are about. */
export const about = ({ name }: Being, notes: readonly string[]): string[] =>
  notes.map((note) => (note.startsWith(name) ? note : `${name}: ${note}`));
