import type { PrecacheEntry } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;

// The relay's client is large, so it is cached only once a phone has used it.

const CACHE = `familiar-relay-${self.registration.scope}`;

export const isRelayClient = (url: string): boolean => /(^|\/)assets\/relay-client-[\w-]+\.js$/.test(url);

export async function fetchRelayClient(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) return response;
  const keep = async (copy: Response) => {
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(url, copy);
  };
  // A full disk must not keep the phone from its table.
  await keep(response.clone()).catch(() => {});
  return response;
}

/** A table's relay may be on a LAN with no way to this host, so one who has used it gets each release's client. */
export async function renewRelayClient(release: PrecacheEntry[]): Promise<void> {
  const client = release.find(({ url }) => isRelayClient(url));
  if (client && (await caches.has(CACHE))) await fetchRelayClient(client.url);
}
