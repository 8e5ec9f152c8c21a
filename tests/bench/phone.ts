import { chromium } from "@playwright/test";
import { driver } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/chromium.ts";
import { serve } from "../e2e/support/server.ts";

const SLOWDOWN = 4;
const BROWSER_SETTLES_MS = 1000;
/** Longer than a double tap, whose second half would do nothing and so look quick. */
const BETWEEN_TAPS_MS = 350;

/** Runs in the page. */
function installClocks() {
  // Stops in the first task after the frame that draws the pools, and the whole of Play with its pictures.
  window.started = new Promise((resolve) => {
    const stop = () => scheduler.postTask(() => resolve(performance.now()), { priority: "user-blocking" });
    const observer = new MutationObserver(() => {
      if (!document.querySelector("[role=meter]") || document.querySelector(".picture path:not([d])")) return;
      observer.disconnect();
      requestAnimationFrame(stop);
    });
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ["d"] });
  });

  // Event Timing runs from the touch to the frame on screen. It has 8 ms steps, and reports nothing under 16.
  const timings = [];
  new PerformanceObserver((list) => timings.push(...list.getEntries())).observe({
    type: "event",
    durationThreshold: 16,
  });
  window.takeTapTime = () => Math.max(16, ...timings.splice(0).map((each) => (each.interactionId ? each.duration : 0)));
}

async function startBrowser(profile) {
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const page = await context.newPage();
  await page.addInitScript(installClocks);
  return { context, page, app: driver(page), devtools: await context.newCDPSession(page) };
}

/** A browser of its own, with a profile on disk, that has visited an app once and lost its signal. */
export async function offlinePhone(profile, folder, setUp = async (_app) => {}) {
  const server = await serve({ folder });
  let { context, page, app, devtools } = await startBrowser(profile);
  await page.goto(server.url);
  await app.cached();
  await setUp(app);
  await server.stop();

  /** Chromium slows a page by spinning a core, so only the page being measured may be slowed. */
  async function slowed(measure) {
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const time = await measure();
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    // Whatever the action began is left to finish, as it would between a player's taps.
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    return time;
  }

  const timeStart = (go) => slowed(() => go().then(() => page.evaluate(() => window.started)));
  const timeLaunch = () => timeStart(() => page.goto(server.url, { waitUntil: "commit" }));

  return {
    close: () => context.close(),

    reload: () => timeStart(() => page.reload({ waitUntil: "commit" })),

    /** As from the home screen: from a blank page to the app's own address. */
    async launch() {
      await page.goto("about:blank");
      return timeLaunch();
    },

    /** As after the phone has closed the browser: no worker is running, and no script or font is in memory. */
    async coldLaunch() {
      await context.close();
      ({ context, page, app, devtools } = await startBrowser(profile));
      await page.waitForTimeout(BROWSER_SETTLES_MS);
      return timeLaunch();
    },

    async tap(name) {
      const button = app.button(name);
      await button.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button.boundingBox();
      await page.evaluate(() => window.takeTapTime());
      await slowed(async () => {
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await page.waitForTimeout(100);
      });
      return page.evaluate(() => window.takeTapTime());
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
