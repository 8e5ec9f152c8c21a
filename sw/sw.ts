import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// Chat apps add queries to the links that they open. No file here depends on one.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();

// Claiming lets the very first visit go offline without a reload.
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A new release waits until the player asks for it.
self.addEventListener("message", (event) => event.data === "skip-waiting" && self.skipWaiting());
