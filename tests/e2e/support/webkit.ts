import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { expect } from "@playwright/test";
import { serve } from "./server.ts";

// Safari's engine, as Debian builds it, driven over the WebDriver protocol.

export const WEBKIT_PACKAGES = "webkit2gtk-driver xvfb xauth dbus-x11";

const onPath = (command) => spawnSync("sh", ["-c", `command -v ${command}`]).status === 0;

/** The browser's path, or undefined if any part of the set-up is missing. */
export function findWebKit() {
  if (!["WebKitWebDriver", "xvfb-run", "dbus-run-session"].every(onPath)) return undefined;
  return readdirSync("/usr/lib")
    .map((folder) => `/usr/lib/${folder}/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);
}

async function freePort() {
  const { port, stop } = await serve();
  await stop();
  return port;
}

/** Runs `journey` in a new browser that keeps all its files under `home`. */
export async function withWebKit(binary, home, journey) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home },
  });
  const exited = once(driver, "exit");
  async function call(path, body) {
    const response = await fetch(
      `http://127.0.0.1:${port}${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("/status")).toPass({ timeout: 30_000 });
    const alwaysMatch = {
      "webkitgtk:browserOptions": { binary, args: ["--automation"] },
      timeouts: { implicit: 15_000 },
    };
    const { sessionId } = await call("/session", { capabilities: { alwaysMatch } });
    const command = (path, body = {}) => call(`/session/${sessionId}/${path}`, body);
    const find = async (xpath) => Object.values(await command("element", { using: "xpath", value: xpath }))[0];
    await journey({
      goto: (url) => command("url", { url }),
      reload: () => command("refresh"),
      evaluate: (script) => command("execute/sync", { script: `return (${script})()`, args: [] }),
      press: async (xpath) => command(`element/${await find(xpath)}/click`),
      see: find,
    });
  } finally {
    process.kill(-driver.pid);
    await exited;
  }
}
