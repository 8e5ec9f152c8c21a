import { cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";
import { refill } from "./refill.ts";
import { fetchRelayClient, isRelayClient, renewRelayClient } from "./relay-client.ts";

declare const self: ServiceWorkerGlobalScope;

const ASSETS = `${self.registration.scope}assets/`;
const EARLIER_ASSETS = `familiar-earlier-${ASSETS}`;

const RELEASE = self.__WB_MANIFEST as PrecacheEntry[];
const FILES = RELEASE.filter(({ url }) => !isRelayClient(url));

// Installing checks no hashes, so that a host which adds to the page does not cost its players offline use.
const unchecked = FILES.map(({ url, revision }) => ({ url, revision }));
// Chat apps add queries to the links that they open. No file here depends on one.
precacheAndRoute(unchecked, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();

/** A window that stays on the last release still loads that release's screens, which the precache is about to drop. */
async function keepEarlierAssets(): Promise<void> {
  await caches.delete(EARLIER_ASSETS);
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    const earlier = await caches.open(EARLIER_ASSETS);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(ASSETS) && (await cache.match(request));
      if (response) await earlier.put(request, response);
    }
  }
}

self.addEventListener("install", (event) => {
  if (self.registration.active) event.waitUntil(keepEarlierAssets().then(() => renewRelayClient(RELEASE)));
});

// This hears only what the precache has not answered.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ASSETS)) return;
  const load = () => (isRelayClient(request.url) ? fetchRelayClient(request.url) : fetch(request));
  event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? load()));
});

// Claiming lets the very first visit go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  // A new release waits until the player asks for it.
  if (event.data === "skip-waiting") void self.skipWaiting();
  if (event.data === "refill") event.waitUntil(refill(FILES).then((whole) => event.ports[0]?.postMessage(whole)));
});
