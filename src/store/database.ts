import { createStore, type UseStore } from "idb-keyval";

const open = () => createStore("familiar", "records");
let store = open();

const PATIENCE_MS = 4000;
/** For a request that grows with the roster. */
export const BULK_PATIENCE_MS = 30_000;

/**
 * WebKit can drop the connection with no `close` event, or never answer, so a request that fails or hangs is tried
 * once more on a new connection. One that was given up on may still go through, so it must be safe to repeat.
 */
export function withStore<Result>(request: (store: UseStore) => Promise<Result>, patience = PATIENCE_MS) {
  const attempt = () =>
    new Promise<Result>((resolve, reject) => {
      const giveUp = () => reject(new DOMException("Storage is not answering.", "TimeoutError"));
      let timer = setTimeout(giveUp, PATIENCE_MS);
      // Connecting is quick or never, so `patience` counts only from then.
      const timed: UseStore = (mode, use) =>
        store(mode, (records) => {
          clearTimeout(timer);
          timer = setTimeout(giveUp, patience);
          return use(records);
        });
      request(timed)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  return attempt().catch(() => {
    store = open();
    return attempt();
  });
}

export const RECORD_PREFIX = "record:";
export const recordKey = (id: string): string => RECORD_PREFIX + id;
export const logKey = (id: string, page: number | ""): string => `log:${id}:${page}`;
export const keysFrom = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);
