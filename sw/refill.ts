import { cacheNames } from "workbox-core";
import { getCacheKeyForURL, type PrecacheEntry } from "workbox-precaching";

async function restore(cache: Cache, { url, integrity }: PrecacheEntry): Promise<void> {
  const key = getCacheKeyForURL(url) ?? url;
  if (await cache.match(key, { ignoreVary: true })) return;
  // The host may have moved on to another release, whose files must not be mixed with this one's.
  const response = await fetch(url, { integrity, cache: "no-cache" });
  // A copy forgets any redirect, which a browser would refuse as a page.
  await cache.put(key, new Response(response.body, response));
}

/** Any app on the origin can clear the caches. Fetches what has gone, and says whether the release is now whole. */
export async function refill(files: PrecacheEntry[]): Promise<boolean> {
  const cache = await caches.open(cacheNames.precache);
  const results = await Promise.allSettled(files.map((file) => restore(cache, file)));
  return results.every(({ status }) => status === "fulfilled");
}
