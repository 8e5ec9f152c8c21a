import { chromium } from "@playwright/test";
import { driver } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/chromium.ts";
import { serve } from "../e2e/support/server.ts";

const SLOWDOWN = 4;

/** Runs in the page. Each clock stops in the first task after the frame that paints the change. */
function installClocks() {
  const painted = (ready) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!ready()) return;
        observer.disconnect();
        requestAnimationFrame(() =>
          scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" }),
        );
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
  window.started = painted(() => document.querySelector("[role=meter]"));
  addEventListener(
    "click",
    ({ timeStamp }) => {
      window.tapped = painted(() => true).then((now) => now - timeStamp);
    },
    true,
  );
}

/** A browser of its own, with a profile on disk, that has visited an app once and lost its signal. */
export async function offlinePhone(profile, folder, setUp = async (_app) => {}) {
  const server = await serve({ folder });
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const page = await context.newPage();
  await page.addInitScript(installClocks);
  await page.goto(server.url);
  const app = driver(page);
  await app.cached();
  await setUp(app);
  await server.stop();
  const devtools = await context.newCDPSession(page);

  /** Chromium slows a page by spinning a core, so only the page being measured may be slowed. */
  async function slowed(measure) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const time = await measure();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    // Whatever the action began is left to finish, as it would between a player's taps.
    await page.waitForTimeout(150);
    return time;
  }

  return {
    page,
    close: () => context.close(),

    start: () =>
      slowed(async () => {
        await page.reload({ waitUntil: "commit" });
        return page.evaluate(() => window.started);
      }),

    async tap(name) {
      const button = app.button(name);
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      return slowed(async () => {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        return page.evaluate(() => window.tapped);
      });
    },

    async megabytes() {
      await devtools.send("HeapProfiler.collectGarbage");
      return (await devtools.send("Runtime.getHeapUsage")).usedSize / 1e6;
    },

    /** The first call in a fresh page, so nothing is warm. */
    async timeOdds(script, text) {
      await page.goto("about:blank");
      await page.addScriptTag({ content: script });
      return slowed(() =>
        page.evaluate((dice) => {
          const before = performance.now();
          window.engine.diceOdds(dice);
          return performance.now() - before;
        }, text),
      );
    },
  };
}
