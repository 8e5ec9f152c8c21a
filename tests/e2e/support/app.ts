import { test as base, expect } from "@playwright/test";
import { fingerOf } from "./finger.ts";
import { serve } from "./server.ts";

export { expect };

/** The app as a player handles it. */
export function driver(page) {
  /** The top dialog if one is open, since a finger can reach nothing else. */
  const surface = () => page.locator("dialog[open], body:not(:has(dialog[open]))").last();
  const named = (name) => (typeof name === "string" ? { name, exact: true } : { name });

  async function reveal(control) {
    const tabs = surface().getByRole("tablist", { name: "Rolls" }).getByRole("tab");
    const shows = async () => {
      if (await control.count()) return true;
      const all = await tabs.elementHandles();
      const first = await tabs.evaluateAll((each) => each.findIndex((tab) => tab.ariaSelected === "true"));
      // A dialog may be on its way, and would catch a touch. If no tab has the control, the first is opened again.
      for (const tab of [...all, ...all.slice(first, first + 1)]) {
        await tab.evaluate((element) => element.click());
        if (await control.count()) return true;
      }
      return false;
    };
    await expect.poll(shows, { message: `${control}`, intervals: [50, 100], timeout: 15_000 }).toBe(true);
    return control;
  }

  const app = {
    page,
    taps: 0,
    surface,
    button: (name) => surface().getByRole("button", named(name)),
    meter: (name) => page.getByRole("meter", named(name)),
    lastRoll: page.getByRole("status", { name: "Last roll" }),

    /** Taps any control, as a new intent. Playwright's own `tap()`, twice in one place, is a double tap. */
    touch: (locator) => fingerOf(page).touch(locator),

    /** Gives a button once it shows, having opened whichever of Play's tabs holds it. */
    find: (name) => reveal(app.button(name)),

    /** Opens one of Play's tabs. */
    openTab: (name) => app.touch(page.getByRole("tab", { name })),

    /** Taps buttons in turn. A string is a whole name; a pattern can be a part of one. */
    async tap(...names) {
      for (const name of names) {
        await app.touch(await app.find(name));
        app.taps++;
      }
    },

    /** Taps a number out on the keypad. */
    type: (number) => app.tap(...`${number}`),

    /** Answers each request for real dice. */
    async dice(...totals) {
      for (const total of totals) {
        await expect(surface()).toHaveAccessibleName(/^Roll \d+D\d+/);
        await page.keyboard.type(`${total}`);
        await page.keyboard.press("Enter");
      }
    },

    async goTo(tab) {
      const link = page.getByRole("link", { name: tab, exact: true });
      const leaving = await link.evaluateHandle((to) => to.hash !== location.hash && to.closest(".frame"));
      await app.touch(link);
      // The old screen stays until the new one is ready, and its buttons are not the ones that are meant.
      await page.waitForFunction((frame) => !frame?.isConnected, leaving);
    },

    async expectMeter(name, value) {
      // A staff's pool is on the Magic tab.
      if (name.startsWith("Staff")) await reveal(app.meter(name));
      await expect(app.meter(name)).toHaveAttribute("aria-valuenow", `${value}`);
    },

    /** Waits for the worker to have cached the app. */
    cached: () => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated"),
  };
  return app;
}

export const test = base.extend({
  /** The path that the app is served under. */
  basePath: ["/", { option: true }],

  server: async ({ basePath }, use) => {
    const server = await serve({ base: basePath });
    await use(server);
    await server.stop();
  },

  /** The app after one visit, with its server stopped. The test fails on any uncaught error or policy violation. */
  app: async ({ page, server }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
    const app = driver(page);
    await page.goto(server.url);
    await app.cached();
    await server.stop();
    await page.reload();
    await use(app);
    expect(errors).toEqual([]);
  },
});
