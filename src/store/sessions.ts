import { computed, signal } from "@preact/signals";
import { get } from "idb-keyval";
import { copyOf, type Kind } from "../engine/action/action.ts";
import { randomId } from "../engine/dice/random.ts";
import { recordKey, withStore } from "./database.ts";
import { checkRecord } from "./kinds.ts";
import { newRecord, type StoredRecord } from "./record.ts";
import { Session } from "./session.ts";
import { onAnnounced } from "./windows.ts";

/** Every record that this window has opened. They hold any changes that are not yet saved. */
export const openSessions = signal<readonly Session<unknown>[]>([]);

export const saveFault = computed(() => openSessions.value.map((each) => each.saveFault.value).find(Boolean));

const opened = (id: string) => openSessions.peek().find((session) => session.id === id);

function adopt<State>(kind: Kind<State>, record: StoredRecord<State>): Session<State> {
  const existing = opened(record.id);
  if (existing) return existing as Session<State>;
  const session = new Session(kind, record);
  openSessions.value = [...openSessions.peek(), session as Session<unknown>];
  return session;
}

/** Undefined only if there is truly no such record. A failed read, or an unreadable record, rejects. */
export async function openSession(id: string): Promise<Session<unknown> | undefined> {
  if (opened(id)) return opened(id);
  const stored = await withStore((store) => get(recordKey(id), store));
  if (stored === undefined) return undefined;
  const { kind, record } = await checkRecord(stored);
  return adopt(kind, record);
}

export function createSession<State>(kind: Kind<State>, state: State): Session<State> {
  const session = adopt(kind, newRecord(kind, randomId(), copyOf(state), Date.now()));
  session.request({ type: "create" });
  return session;
}

/** The one record of a kind that has only one, such as the dice pad. It is stored at its first change. */
export async function openOnly<State>(kind: Kind<State>, initial: () => State): Promise<Session<State>> {
  const session = (await openSession(kind.id)) as Session<State> | undefined;
  return session ?? adopt(kind, newRecord(kind, kind.id, copyOf(initial()), Date.now()));
}

/** Takes back, or does again, the latest step, along with any parts of it in other records. */
export async function travel(session: Session<unknown>, type: "undo" | "redo"): Promise<void> {
  const step = session.record.peek()[type].at(-1);
  if (!step) return;
  const others = step.linked ? await Promise.all(step.linked.map(openSession)) : [];
  for (const each of [session, ...others]) each?.request({ type, step: step.id });
}

export const refreshSessions = (): Promise<unknown> => Promise.all(openSessions.peek().map((each) => each.refresh()));

onAnnounced((id) => opened(id)?.refresh());
