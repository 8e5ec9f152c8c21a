import { expect } from "./app.ts";

/** One visit, then with no server: play, undo, restart, send a character by link, and ask what works. */
export async function offlineJourney(app, server) {
  const { page } = app;
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.goto(server.url);
  await app.cached();
  await server.stop();
  await page.reload();

  await app.tap(/^Sangor/, "Lose 1 hit point", "Lose 1 hit point", "Spend 1 POW", /^Listen/);
  await expect(app.lastRoll).toContainText("Listen 45%");
  await app.tap("Spend 1 POW", /^Undo/);
  await app.expectMeter("POW", 16);
  await page.reload();
  await app.expectMeter("Hit points", 12);
  await app.expectMeter("POW", 16);

  await app.goTo("All characters");
  await app.tap(/^More for Sangor/, /^Send as a link/);
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await app.tap("Keep both", /^Import/);
  await expect(app.button(/^Sangor the Sorcerer \(imported\)/)).toBeVisible();
  await page.reload();
  await app.tap(/^Sangor the Sorcerer \(imported\)/);
  await app.expectMeter("Hit points", 12);

  await app.goTo("All characters");
  await app.tap(/^What works here/);
  await expect(page.locator('dt:text-is("Works offline") + dd')).toHaveText("Yes");
  expect(errors).toEqual([]);
}
