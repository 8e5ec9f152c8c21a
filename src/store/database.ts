import { createStore, type UseStore } from "idb-keyval";

const open = () => createStore("familiar", "records");
let store = open();

/** WebKit can drop the connection with no `close` event, so a failed request is tried once more on a new one. */
export async function withStore<Result>(request: (store: UseStore) => Promise<Result>): Promise<Result> {
  try {
    return await request(store);
  } catch {
    store = open();
    return request(store);
  }
}

export const RECORD_PREFIX = "record:";
export const recordKey = (id: string): string => RECORD_PREFIX + id;
export const logKey = (id: string, page: number): string => `log:${id}:${page}`;
