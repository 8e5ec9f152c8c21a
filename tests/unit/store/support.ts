import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { createStore, entries, get, set } from "idb-keyval";
import { afterEach, beforeEach, vi } from "vitest";
import { judge } from "../../../src/engine/core/action.ts";
import { secureRoller } from "../../../src/engine/dice/roll.ts";
import { fromReadyMade, READY_MADE } from "../../../src/engine/magic-world/content/ready-made.ts";

function fakeLocalStorage() {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, text) => void Object.assign(storage, { [key]: text }),
    removeItem: (key) => void delete storage[key],
  };
  const storage = Object.create(methods);
  return storage;
}

/** An empty phone. Windows opened before it must not be used again. */
export function newDevice() {
  vi.clearAllTimers();
  vi.stubGlobal("indexedDB", new IDBFactory());
  vi.stubGlobal("localStorage", fakeLocalStorage());
}

vi.setConfig({ testTimeout: 30_000 });

beforeEach(() => {
  // Retries run only when a test moves the clock on, and windows hear nothing of each other: the hardest case.
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  vi.stubGlobal(
    "BroadcastChannel",
    class extends EventTarget {
      postMessage() {}
    },
  );
  newDevice();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

const MODULES = import.meta.glob("../../../src/store/**/*.ts");

/** Everything that the store exports, loaded afresh as by another window or a restart. */
export async function openWindow() {
  vi.resetModules();
  const store = Object.assign({}, ...(await Promise.all(Object.values(MODULES).map((load) => load()))));
  const kind = await store.loadKind("magic-world");
  const settled = store.sync;
  return {
    ...store,
    settled,
    characterKind: kind,
    async create(state = sangor(), of = kind) {
      const session = store.createRecord(of, state);
      await session.sync();
      return session;
    },
    async importText(text, decision) {
      const arrivals = await store.planImport(await store.readText(text));
      await store.carryOutImport(arrivals.map((each) => (each.here && decision ? { ...each, decision } : each)));
      await settled();
      return arrivals;
    },
  };
}

/** A record as a restarted app finds it. */
export const reopened = async (id) => (await openWindow()).openById(id);

export const sangor = () => fromReadyMade(READY_MADE[0]);

export function eventOf(session, label, change) {
  const action = (draft) => {
    change(draft);
    return { label };
  };
  return judge(session.kind, session.state, action, secureRoller);
}

export const act = (session, label, change) => session.commit(eventOf(session, label, change));

export const wound = (session, label = "Wound") => act(session, label, (it) => it.damage++);

const database = () => createStore("familiar", "records");

/** Storage itself, behind the app's back. */
export const disk = {
  get: (key) => get(key, database()),
  set: (key, value) => set(key, value, database()),
  all: async () => Object.fromEntries(await entries(database())),
  async edit(key, change) {
    const value = await disk.get(key);
    change(value);
    await disk.set(key, value);
  },
};

const failing = (name) => () => {
  throw new DOMException(name, name);
};

/** Each of these gives a function that ends the fault. */
export function fillStorage() {
  const writes = ["put", "add"].map((verb) => vi.spyOn(IDBObjectStore.prototype, verb));
  for (const write of writes) write.mockImplementation(failing("QuotaExceededError"));
  return () => writes.map((write) => write.mockRestore());
}

export function dropConnection() {
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(failing("UnknownError"));
  return () => transaction.mockRestore();
}

export function fillLocalStorage() {
  const write = vi
    .spyOn(Object.getPrototypeOf(localStorage), "setItem")
    .mockImplementation(failing("QuotaExceededError"));
  return () => write.mockRestore();
}
