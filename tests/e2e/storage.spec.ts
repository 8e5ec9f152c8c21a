import { randomBytes } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { driver, expect, test } from "./support/app.ts";
import { launchOptions, PHONE } from "./support/chromium.ts";
import { inspect } from "./support/inspect.ts";
import { buildNextRelease } from "./support/next-release.ts";
import { serve } from "./support/server.ts";
import { download, flakyConnection, stored, storedCharacter } from "./support/storage.ts";

const LOSE = "Lose 1 hit point";
const storedDamage = async (page) => (await storedCharacter(page))?.state.damage;
const unsaved = (page) => page.getByRole("alert").filter({ hasText: "Not saved yet" });

async function playSangor(app) {
  await app.tap(/^Sangor/);
  await expect.poll(() => storedDamage(app.page)).toBe(0);
}

async function secondWindow(page) {
  const other = driver(await page.context().newPage());
  await other.page.goto(page.url());
  return other;
}

/** Taps faster than a finger could, so that saves are under way throughout. */
const hammer = (app, name, times) =>
  app.button(name).evaluate(async (button, times) => {
    for (let i = 0; i < times; i++) await new Promise((resolve) => setTimeout(resolve, button.click()));
  }, times);

test("20 kills of the browser lose no saved action", async ({ server }, info) => {
  test.slow();
  let [address, saved, tapped] = [server.url, 0, 0];
  for (let kills = 0; kills <= 20; kills++) {
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions, ...PHONE });
    const app = driver(context.pages()[0]);
    await app.page.goto(address);
    if (kills === 0) await playSangor(app);
    address = app.page.url();
    await expect(app.meter("Hit points")).toBeVisible();

    const { state, log, logPages } = await storedCharacter(app.page);
    expect(state.damage).toBeGreaterThanOrEqual(saved);
    expect(state.damage).toBeLessThanOrEqual(tapped);
    expect(log.length + 25 * logPages).toBe(state.damage);
    if (kills === 20) return context.close();

    const devtools = await context.browser().newBrowserCDPSession();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    saved = state.damage + 3;
    await hammer(app, LOSE, 3);
    await expect.poll(() => storedDamage(app.page)).toBe(saved);
    // These are still on their way to storage when the browser dies.
    tapped = saved + (kills % 3);
    await hammer(app, LOSE, kills % 3);
    const closed = context.waitForEvent("close");
    process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  }
});

test("a reload in the same instant as a tap keeps the tap, once, with real dice too", async ({ app, page }) => {
  await playSangor(app);
  for (let left = 13; left > 8; left--) {
    if (left === 11) await app.tap("Real dice");
    const tapAndReload = (button) => [button.click(), location.reload()];
    await Promise.all([page.waitForEvent("load"), app.button(LOSE).evaluate(tapAndReload)]);
    await app.expectMeter("Hit points", left);
  }
  await expect.poll(() => storedDamage(page)).toBe(5);
});

test("two windows making 200 interleaved changes lose none", async ({ app, page }) => {
  await playSangor(app);
  const other = await secondWindow(page);
  await other.tap("Spend 1 POW");
  await app.expectMeter("POW", 16);

  await Promise.all([hammer(app, LOSE, 100), hammer(other, LOSE, 100)]);
  await expect.poll(() => storedDamage(page)).toBe(200);
  for (const each of [app, other]) await each.expectMeter("Hit points", 14 - 200);
  await app.goTo("All characters");
  const { log } = JSON.parse((await download(app, /^Back up everything/)).text).records[0];
  expect([log.length, new Set(log.map(({ id }) => id)).size]).toEqual([201, 201]);
});

test("with storage full, play goes on, a backup has it all, and saving resumes", async ({ page, server }) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(server.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const app = driver(page);
  await page.goto(server.url);
  await app.tap(/^Sangor/, LOSE, LOSE);
  await expect(unsaved(page)).toContainText("Storage is full");
  await app.expectMeter("Hit points", 12);
  expect(JSON.parse((await download(app, "Back up")).text).records[0].state.damage).toBe(2);

  await page.reload();
  await app.tap(LOSE);
  await app.expectMeter("Hit points", 11);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await expect(unsaved(page)).toHaveCount(0);
  await expect.poll(() => storedDamage(page)).toBe(3);
});

test("with the connection dropped, play goes on, nothing reads as empty, and saving resumes", async ({ app, page }) => {
  await playSangor(app);
  const connection = await flakyConnection(page);
  await app.expectMeter("Hit points", 14);
  await connection.drop();
  await app.tap(LOSE);
  await expect(unsaved(page)).toBeVisible();
  const backup = await download(app, "Back up");
  expect(backup.name).toMatch(/partial/);
  expect(JSON.parse(backup.text).records[0].state.damage).toBe(1);

  await page.reload();
  await app.tap(LOSE);
  await app.goTo("All characters");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("This could not be opened");

  await connection.restore();
  await expect(unsaved(page)).toHaveCount(0);
  await app.tap("Try again");
  await expect(app.button(/^Back up everything/)).toContainText("No backup yet");
  await page.reload();
  await app.tap(/^Sangor/);
  await app.expectMeter("Hit points", 12);
});

test("a damaged record is set aside, can be exported, and hides no other", async ({ app, page }) => {
  await playSangor(app);
  const sound = await storedCharacter(page);
  const damaged = { ...sound, id: "bad", state: { ...sound.state, name: "Morwen", skills: "?" } };
  await stored(page, { "record:bad": damaged });
  await page.goto(page.url().replace(sound.id, "bad"));
  await expect(page.getByRole("alert")).toContainText("damaged (at skills)");

  await app.tap("All characters", /^1 record cannot be opened/);
  expect(JSON.parse((await download(app, "Export Morwen")).text).records).toEqual([damaged]);
  await app.tap("Erase Morwen", "Erase for good");
  await expect(app.button(/cannot be opened/)).toHaveCount(0);
  await app.tap(/^Sangor/);
  await app.expectMeter("Hit points", 14);
});

test("a crashed screen offers reload and backup, and Back leaves it", async ({ page, server }) => {
  const app = driver(page);
  await page.addInitScript(() => {
    Object.defineProperty(Intl.DateTimeFormat.prototype, "format", { get: () => JSON.parse("{") });
  });
  await page.goto(server.url);
  await app.tap(/^Sangor/, LOSE);
  await app.goTo("Log");
  await expect(app.button("Reload")).toBeVisible();
  expect(JSON.parse((await download(app, "Back up everything")).text).records[0].state.damage).toBe(1);
  await page.goBack();
  await app.expectMeter("Hit points", 13);
});

test("an update is offered, keeps the data and the place, and an old window does no harm", async ({
  app,
  page,
  server,
}, info) => {
  const folder = await buildNextRelease(info.outputPath("next"));
  const heading = (window) => window.page.getByRole("heading", { level: 1 });
  await playSangor(app);
  await app.tap(LOSE);
  const old = await secondWindow(page);
  await old.expectMeter("Hit points", 13);

  const next = await serve({ folder, port: server.port });
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true);
  await next.stop();
  await expect(app.button("Update")).toHaveCount(0);
  await app.goTo("Log");
  await expect(heading(app)).toHaveText("Sangor the Sorcerer");
  await expect(app.button("Later")).toBeVisible();
  await inspect(page, "the offer of an update");

  await app.tap("Update");
  await expect(heading(app)).toHaveText("Sangor the Sorcerer II");
  await expect(page.getByRole("listitem")).toHaveText([/Lost 1 HP/]);
  await app.goTo("Play");
  await app.tap(/^Undo/);
  await expect.poll(() => storedDamage(page)).toBe(0);
  const newer = await storedCharacter(page);

  // This dialog's code is of the old release, and has not been loaded yet.
  await old.tap("Take damage", "7", "Apply");
  await expect(unsaved(old.page)).toContainText("newer release");
  await expect(heading(old)).toHaveText("Sangor the Sorcerer");
  expect(await storedCharacter(page)).toEqual(newer);
  const taken = 13 - Number(await old.meter("Hit points").getAttribute("aria-valuenow"));
  expect(taken).toBeGreaterThan(0);

  await old.tap("Update");
  await expect(heading(old)).toHaveText("Sangor the Sorcerer II");
  await app.expectMeter("Hit points", 14 - taken);
});

test("a character goes from drawn QR codes, through a camera, to another phone", async ({
  app,
  page,
  server,
}, info) => {
  await playSangor(app);
  await app.tap(LOSE);
  await app.goTo("Sheet");
  const notes = `Zoë 🐈 ${randomBytes(300).toString("hex")}`;
  await page.getByRole("textbox", { name: "Notes" }).fill(notes);
  await page.getByRole("textbox", { name: "Notes" }).blur();
  await expect.poll(async () => (await storedCharacter(page)).state.notes).toBe(notes);
  const sent = await storedCharacter(page);
  await app.goTo("All characters");
  await app.tap(/^More for Sangor/, /^Show as a QR code/);
  const code = page.getByRole("img", { name: /^QR code/ });
  await expect(code).toHaveAccessibleName(/^QR code [2-9]/);
  await app.tap("Pause");

  // Chromium plays JPEG pictures, end to end in one file, as its camera.
  const count = Number((await code.getAttribute("aria-label")).split(" ").at(-1));
  expect(count).toBeGreaterThan(1);
  const film = [];
  for (let i = 0; i < count; i++) {
    const { y, height } = await code.boundingBox();
    const clip = { x: 0, y: y + height / 2 - 180, width: 360, height: 360 };
    film.push(...Array(15).fill(await page.screenshot({ type: "jpeg", quality: 40, clip })));
    await app.tap(/^Next/);
  }
  const camera = info.outputPath("camera.mjpeg");
  await writeFile(camera, Buffer.concat(film));

  const fake = ["--use-fake-device-for-media-stream", `--use-file-for-fake-video-capture=${camera}`];
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, ...fake] });
  const other = driver(await browser.newPage({ ...PHONE, permissions: ["camera"] }));
  const visit = await serve({ port: server.port });
  await other.page.goto(visit.url);
  await other.cached();
  await visit.stop();

  await other.tap(/^Import/, /^Scan a QR code/);
  await expect(other.surface()).toHaveAccessibleName("What this holds", { timeout: 60_000 });
  await other.tap("Import", /^Sangor/);
  await other.expectMeter("Hit points", 13);
  expect((await storedCharacter(other.page)).state).toEqual(sent.state);
  await browser.close();
});
