import { computed, signal } from "@preact/signals";
import { get } from "idb-keyval";
import * as v from "valibot";
import { copyOf, type Kind, Refusal } from "../engine/action/action.ts";
import { randomId } from "../engine/dice/random.ts";
import { recordKey, withStore } from "./database.ts";
import { checkRecord } from "./kinds.ts";
import { isDamage, isOnlyOne, newRecord, type StoredRecord } from "./record.ts";
import { DOES_NOT_FIT, Session } from "./session.ts";
import { onAnnounced } from "./windows.ts";

/** Every record that this window has opened. They hold any changes that are not yet saved. */
export const openSessions = signal<readonly Session<unknown>[]>([]);

export const saveFault = computed(() => openSessions.value.map((each) => each.saveFault.value).find(Boolean));

export const opened = (id: string) => openSessions.peek().find((session) => session.id === id);

/** This window's session for a record, made from this copy if there is none yet. */
export function adopt<State>(kind: Kind<State>, record: StoredRecord<State>): Session<State> {
  const existing = opened(record.id);
  if (existing) return existing as Session<State>;
  const session = new Session(kind, record);
  openSessions.value = [...openSessions.peek(), session as Session<unknown>];
  return session;
}

function begin<State>(kind: Kind<State>, id: string, given: State): Session<State> {
  const state = copyOf(given);
  if (!v.is(kind.schema, state)) throw new Refusal(DOES_NOT_FIT);
  return adopt(kind, newRecord(kind, id, state, Date.now()));
}

/** Undefined only if there is truly no such record. A failed read, or an unreadable record, rejects. */
export async function openSession(id: string): Promise<Session<unknown> | undefined> {
  if (opened(id)) return opened(id);
  const stored = await withStore((store) => get(recordKey(id), store));
  if (stored === undefined) return undefined;
  const { kind, record } = await checkRecord(stored, id);
  return adopt(kind, record);
}

/** A damaged record must not take with it what can go on without it. */
const openIfSound = (id: string) =>
  openSession(id).catch((error) => (isDamage(error) ? undefined : Promise.reject(error)));

/** Asks the browser not to clear the app's storage when it runs short. Gives whether it agreed. */
export const askToPersist = async (): Promise<boolean> => !!(await globalThis.navigator?.storage?.persist?.());

export function createSession<State>(kind: Kind<State>, state: State): Session<State> {
  const session = begin(kind, randomId(), state);
  session.request({ type: "create" });
  void askToPersist();
  return session;
}

/** A kind's one record, begun without waiting for storage. What is stored takes its place once it can be read. */
export function openUnread<State>(kind: Kind<State>, initial: () => State): Session<State> {
  const session = begin(kind, kind.id, initial());
  void session.refresh();
  return session;
}

/** The one record of a kind that has only one, such as the dice pad. It is stored at its first change. */
export async function openOnly<State>(kind: Kind<State>, initial: () => State): Promise<Session<State>> {
  return ((await openIfSound(kind.id)) as Session<State> | undefined) ?? begin(kind, kind.id, initial());
}

/** Takes back, or does again, the latest step, along with any parts of it in other records. */
export async function travel(session: Session<unknown>, type: "undo" | "redo"): Promise<void> {
  const step = session.record.peek()[type].at(-1);
  if (!step) return;
  const others = step.linked ? await Promise.all(step.linked.map(openIfSound)) : [];
  const hasLostIt = ({ undo, redo }: StoredRecord) => ![...undo, ...redo].some(({ id }) => id === step.id);
  // A kind's one record, such as the referee's table, is where an undone gift must go back to.
  const blocks = (record: StoredRecord) => (type === "redo" || isOnlyOne(record)) && hasLostIt(record);
  if (others.some((each) => each && blocks(each.record.peek()))) {
    throw new Refusal(`That cannot be ${type}ne, since another sheet in it has changed.`);
  }
  for (const each of [session, ...others]) each?.request({ type, step: step.id });
}

export const refreshSessions = (): Promise<unknown> => Promise.all(openSessions.peek().map((each) => each.refresh()));

/** Gives whether every unsaved change would now outlive this window. */
export const journalSessions = (): boolean => openSessions.peek().filter((each) => !each.journal()).length === 0;

onAnnounced((id) => opened(id)?.refresh());
