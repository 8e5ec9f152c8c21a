import { FEATURES, isTooNew } from "../unit/browsers/support.ts";
import { driver, expect, test } from "./support/app.ts";
import { offlineJourney } from "./support/offline-journey.ts";

/** Each `[global, member]` that one of the oldest browsers lacks. Every phone has touch, though a Mac does not. */
const tooNew = (path, group) =>
  Object.entries(group)
    .flatMap(([name, members]) => [[name], ...Object.keys(members).map((member) => [name, member])])
    .filter((names) => !names[0].startsWith("Touch") && isTooNew([path, ...names].join(".")));

// The unit check reads only our own source. This covers the libraries, and the guards round optional features.
test("the offline journey passes with every newer feature taken away", async ({ page, server }) => {
  await page.addInitScript(
    (features) => {
      for (const [name, member] of features) {
        if (!member || name === "Window") delete window[member ?? name];
        else if (member.endsWith("_static")) delete window[name]?.[member.replace("_static", "")];
        else for (const owner of [window[name], window[name]?.prototype]) delete owner?.[member];
      }
    },
    [...tooNew("javascript.builtins", FEATURES.javascript.builtins), ...tooNew("api", FEATURES.api)],
  );
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const browser = {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script) => page.evaluate(script),
    press: (xpath) => driver(page).touch(page.locator(`xpath=${xpath}`)),
    see: (xpath) => page.locator(`xpath=${xpath}`).first().waitFor(),
  };
  await offlineJourney(browser, server);
  expect(errors).toEqual([]);
  const left = await page.evaluate(() => [[].toReversed, window.CompressionStream, navigator.wakeLock].filter(Boolean));
  expect(left).toEqual([]);
});

for (const [browser, lacks] of [
  ["Firefox 97", "HTMLDialogElement"],
  ["Chrome 97", "structuredClone"],
]) {
  test(`a browser with no ${lacks}, like ${browser}, gets a sentence and stores nothing`, async ({ page, server }) => {
    await page.addInitScript((name) => delete window[name], lacks);
    await page.goto(server.url, { waitUntil: "networkidle" });
    await expect(page.getByText(/too old for Familiar.*iOS 15\.4/)).toBeInViewport();
    await expect(page.getByRole("button")).toHaveCount(0);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}

test("a browser that is new enough is not told otherwise", async ({ app, page }) => {
  await expect(app.button(/^Sangor/)).toBeVisible();
  await expect(page.getByText(/too old/)).toBeHidden();
});
