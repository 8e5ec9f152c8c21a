import { type Outcome, Refusal } from "../../action/action.ts";
import type { Fact } from "../../action/facts.ts";
import type { Being, Character } from "../character.ts";
import { newBeing } from "../peoples.ts";
import type { Mark, Plan, Seat, Table } from "./referee.kind.ts";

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

export type Told = Outcome & { notes: string[] };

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

/** The facts of a step that are about one sheet. As in its own steps, a creature of its own goes by its id there. */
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

export const planOf = ({ plans }: Table, id: string): Plan => plans.find((plan) => plan.id === id) ?? { id, used: [] };

/** The plan in a draft, put there if it is new. */
export function draftPlan(table: Table, id: string): Plan {
  const plan = planOf(table, id);
  if (!table.plans.includes(plan)) table.plans.push(plan);
  return plan;
}

export const isMarked = (table: Table, id: string, what: Mark): boolean => !!planOf(table, id).marks?.includes(what);

export function mark(table: Table, id: string, what: Mark): void {
  const plan = draftPlan(table, id);
  plan.marks = [...new Set(plan.marks).add(what)];
}

/** "Sangor at Troll 2". An epithet is dropped, to leave room for the deed in the result strip. */
export const whoAtWhom = (...beings: (Being | undefined)[]): string =>
  beings.flatMap((being) => being?.name.replace(/ the .*/, "") ?? []).join(" at ");

/** Notes with the name of whom they are about. */
export const about = ({ name }: Being, notes: readonly string[]): string[] =>
  notes.map((note) => (note.startsWith(name) ? note : `${name}: ${note}`));
