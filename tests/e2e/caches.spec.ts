import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { driver, expect, test } from "./support/app.ts";
import { DIST, serve } from "./support/server.ts";

const clearCaches = (page) =>
  page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });

const cachedFiles = (page) =>
  page.evaluate(async () => {
    const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return kept.flatMap((requests) => requests.map(({ url }) => url)).sort();
  });

const OCCASIONS = {
  "at the next launch": (page) => page.reload(),
  "on coming back to an open window": (page) =>
    page.evaluate(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true }))),
  "when the signal returns": async (page) => {
    await page.context().setOffline(true);
    await page.context().setOffline(false);
  },
};

test.use({ basePath: "/familiar/" });

for (const [occasion, arrive] of Object.entries(OCCASIONS)) {
  test(`caches that another app cleared are refilled ${occasion}`, async ({ page, server }) => {
    const app = driver(page);
    await page.goto(server.url);
    await app.cached();
    const whole = await cachedFiles(page);
    await clearCaches(page);
    await arrive(page);
    await expect.poll(() => cachedFiles(page)).toEqual(whole);

    await server.stop();
    await page.reload();
    await app.tap(/^Sangor/, "Lose 1 hit point");
    await app.expectMeter("Hit points", 13);
  });
}

test("a refill takes no file of another release, and the app does not claim to work offline", async ({
  page,
}, info) => {
  const folder = info.outputPath("site");
  cpSync(DIST, folder, { recursive: true });
  const server = await serve({ folder });
  const app = driver(page);
  await page.goto(server.url);
  await app.cached();
  const whole = await cachedFiles(page);
  appendFileSync(join(folder, "index.html"), "<!-- The next release -->");
  await clearCaches(page);

  await app.tap(/^What works here/);
  await expect(page.getByText("No: open it once with a signal")).toBeVisible();
  expect(await cachedFiles(page)).toEqual(whole.filter((url) => !url.includes("index.html")));
  await server.stop();
});
