import {
  rollCall,
  stanceTold,
  type Fighter as TrackedFighter,
  type Scene as TrackedScene,
} from "../../tracker/scene.ts";
import type { Guest } from "../../tracker/table.ts";
import { newBeing } from "../content/peoples.ts";
import type { Agenda, Mark, Table } from "../referee.kind.ts";
import type { Being, Character } from "../sheet/character.ts";
import { idle } from "./idleness.ts";

export interface Scene extends TrackedScene<Being> {
  table: Table;
  characters: Record<string, Character>;
}

export type Fighter = TrackedFighter<Being>;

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

function standIn(guest: Guest): Being {
  const { id, name, DEX, down } = guest;
  const { prone = false, helpless = false, invisible } = stanceTold(guest);
  const being = newBeing(name, id);
  being.characteristics.DEX = DEX;
  being.situations.prone = prone;
  being.conditions.helpless = helpless;
  if (invisible)
    being.effects.push({ id, name: "Invisibility", spell: "invisibility", level: 1, modifiers: [], note: "" });
  if (down) idle(being, "Driven off");
  return being;
}

export const { fightersOf, findFighter, fighterOf } = rollCall(standIn);

/** A fighter's true sheet, which a guest lacks. */
export const sheetOf = (fighter?: Fighter): Being | undefined => (fighter?.guest ? undefined : fighter?.being);

/** The party without its beasts. */
export const adventurersOf = (scene: Scene): Fighter[] =>
  fightersOf(scene).filter(({ inParty, being }) => inParty && !being.creature);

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
