import { addPlugins, cleanupOutdatedCaches, type PrecacheEntry, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

const ASSETS = `${self.registration.scope}assets/`;
const EARLIER_ASSETS = `familiar-earlier-${ASSETS}`;

const FILES = self.__WB_MANIFEST as PrecacheEntry[];
const SCRIPT = FILES.find(({ url }) => /^assets\/index-.*\.js$/.test(url))?.url;

/** Named in a header, the page's script is read while the browser is still setting the page up. */
function withPreload({ body, headers, status }: Response): Response {
  return new Response(body, { status, headers: [...headers, ["Link", `<./${SCRIPT}>; rel=modulepreload`]] });
}

addPlugins([
  {
    fetchDidSucceed: async ({ request, response }) =>
      request.url.endsWith(".html") ? withPreload(response) : response,
  },
]);

// Chat apps add queries to the links that they open. No file here depends on one.
precacheAndRoute(FILES, { ignoreURLParametersMatching: [/.*/] });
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

self.addEventListener("install", (event) => self.registration.active && event.waitUntil(keepEarlierAssets()));

// This hears only what the precache has not answered.
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(ASSETS)) return;
  event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});

// Claiming lets the very first visit go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new release waits until the player asks for it.
self.addEventListener("message", (event) => event.data === "skip-waiting" && self.skipWaiting());
