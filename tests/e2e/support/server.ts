import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";

export const DIST = join(import.meta.dirname, "../../../dist");

/** Serves a build on loopback. `no-store` keeps the HTTP cache from passing an offline test for the worker. */
export async function serve({ folder = DIST, base = "/", port = 0 } = {}) {
  const files = sirv(folder, { dev: true, setHeaders: (response) => response.setHeader("Cache-Control", "no-store") });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(base)) return response.writeHead(404).end();
    request.url = request.url.slice(base.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    port: server.address().port,
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
