import { signal } from "@preact/signals";
import { openIfSound } from "./opening.ts";
import { RETRY_MS } from "./saving.ts";

/** Ids of records that are wanted, but that storage would not give. They are asked for until it does. */
export const unread = signal<ReadonlySet<string>>(new Set());

/** Opens those of these records that exist and are sound. It never rejects: see `unread`. */
export async function openEach(ids: readonly string[]): Promise<void> {
  const results = await Promise.allSettled(ids.map(openIfSound));
  const failed = ids.filter((_, i) => results[i]?.status === "rejected");
  const fresh = failed.filter((id) => !unread.peek().has(id));
  unread.value = new Set([...[...unread.peek()].filter((id) => !ids.includes(id)), ...failed]);
  if (fresh.length > 0) void keepAsking(fresh);
}

async function keepAsking(ids: readonly string[]): Promise<void> {
  while (ids.some((id) => unread.peek().has(id))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    await openEach(ids);
  }
}
