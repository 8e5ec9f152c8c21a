import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { addRelay, LIMITS } from "../../../src/cli/relay.ts";

// Each broker listens on loopback alone. Started again with its old port, it is the same relay come back.

const MOSQUITTO = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "mosquitto"))
  .find(existsSync);

/** Tests that need it are skipped without it, except in CI. */
export const lacksMosquitto = !MOSQUITTO && !process.env.CI;

export async function startAedes({ port = 0, limits = {} } = {}) {
  const server = createServer();
  const stopRelay = await addRelay(server, { ...LIMITS, ...limits });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    port: server.address().port,
    url: `ws://127.0.0.1:${server.address().port}/mqtt`,
    async stop() {
      if (!server.listening) return;
      stopRelay();
      await once(server.close(), "close");
    },
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

const isListening = (port) =>
  new Promise((resolve) => {
    const socket = connect(port, "127.0.0.1", () => resolve(!!socket.destroy()));
    socket.on("error", () => resolve(false));
  });

export async function startMosquitto({ port = 0 } = {}) {
  port ||= await freePort();
  const folder = mkdtempSync(join(tmpdir(), "mosquitto-"));
  // Mosquitto 2.0 will not start with a WebSocket listener alone.
  const lines = ["allow_anonymous true", "set_tcp_nodelay true", `listener ${await freePort()} 127.0.0.1`];
  lines.push(`listener ${port} 127.0.0.1`, "protocol websockets", "socket_domain ipv4");
  writeFileSync(join(folder, "mosquitto.conf"), `${lines.join("\n")}\n`);
  const broker = spawn(MOSQUITTO ?? "mosquitto", ["-c", join(folder, "mosquitto.conf")], { stdio: "ignore" });
  const exited = once(broker, "exit");
  while (!(await isListening(port))) {
    if (broker.exitCode !== null) throw new Error("Mosquitto did not start.");
    await pause(20);
  }
  return {
    port,
    url: `ws://127.0.0.1:${port}/mqtt`,
    async stop() {
      broker.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export const BROKERS = { Aedes: startAedes, Mosquitto: startMosquitto };
