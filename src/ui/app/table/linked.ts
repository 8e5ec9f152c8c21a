import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { GameEvent } from "../../../engine/core/action.ts";
import type { Delivery } from "../../../engine/tracker/deliveries.ts";
import type { Portion } from "../../../engine/tracker/giving.ts";
import type { Guest, Table } from "../../../engine/tracker/table.ts";
import type { OpenRecord, RecordEvent } from "../../../store/open-record.ts";
import { preference } from "../../../store/preferences.ts";
import type { Slip } from "../../../store/record.ts";
import type { Option } from "../../kit/ask.tsx";

// All that the rest of the app knows of the linked table, whose code an unlinked phone does not run.

type Record = OpenRecord<unknown>;

export type Giving = (portion: Portion) => Promise<unknown>;

/** A referee's step, with the table as it leaves it. */
export interface SceneStep {
  parts: RecordEvent[];
  deliveries: Delivery[];
  table: Table<unknown>;
}

export interface Linked {
  /** For the header, and for above the result. Each draws nothing for a record with no part in a table. */
  Mark: ComponentType<{ record: Record }>;
  Bar: ComponentType<{ record: Record }>;
  isLinked(record: Record): boolean;
  /** A sheet as it rolls against its picked foe, where that foe's stance makes a difference. */
  facing<State>(record: OpenRecord<State>): State | undefined;
  /** The slips that a step owes to those on whom it ends a kept spell. */
  endingsOf(record: Record, event: GameEvent): Slip[];
  /** These commit a step along with its slips. `again` takes the action afresh. */
  commitOwn(record: Record, event: GameEvent, again: () => unknown): Promise<unknown>;
  commitScene(step: SceneStep): Promise<void>;
  giveByCode(giver: Record, portion: Portion): Promise<void>;
  /** Those at the table who can be given something. */
  receiversFor(giver: Record): Option<Giving>[];
  /** "Away", or how much is on its way to them. */
  notesOn(record: Record, guest: Guest): string[];
  putOnPaper(guest: Guest): Promise<void>;
  /** Asks for a code or a link, or acts on the one in a text. */
  openScanning(text?: string): Promise<void>;
}

/** Empty unless this phone is at a table. */
export const membership = preference("table");

export const linked = signal<Linked>();

let load: () => Promise<Linked>;

/** It needs the games, which this layer cannot import, so the shell says how to load it. */
export function provideLinked(loader: typeof load): void {
  load = loader;
}

export async function loadLinked(): Promise<Linked> {
  linked.value ??= await load();
  return linked.value;
}

export const tablePageOf = ({ id }: { id: string }): string => `#/table/${id}`;

export const openScanning = async (text?: string): Promise<void> => (await loadLinked()).openScanning(text);
