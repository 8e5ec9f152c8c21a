import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

function find() {
  const onPath = NAMES.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));
  return [process.env.CHROMIUM, chromium.executablePath(), ...onPath].find((path) => path && existsSync(path));
}

const run = (command) => spawnSync(command, { shell: true, stdio: "inherit" });

function install() {
  // Debian's build brings the libraries that it needs, but only root can install it.
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium");
  }
  if (!find()) run("npx playwright install chromium --no-shell");
  return find();
}

const executablePath = find() ?? install();
if (!executablePath) throw new Error("No Chromium could be found or installed. Set CHROMIUM to the path of one.");

export const launchOptions = {
  executablePath,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
