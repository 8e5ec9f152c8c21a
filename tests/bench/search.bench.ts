import { chromium, test } from "@playwright/test";
import { driver } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/chromium.ts";
import { serve } from "../e2e/support/server.ts";
import { storeCrowd } from "./crowd.ts";

const RUNS = 7;
const SLOWDOWN = 4;
const [SHORT, LONG] = [500, 50_000];
const QUERIES = {
  "a common word": "shortsword",
  "a word that is nowhere": "grail",
  "two words that never meet": "shortsword blast",
};

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Runs in the page. From typing, or from opening the log to type at once, until the frame that draws the answer. */
async function timeSearch({ query, opening }) {
  const until = (found) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => found() && resolve(observer.disconnect()));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const box = () => document.querySelector("[type=search]");
  const began = performance.now();
  if (opening) {
    location.hash = location.hash.replace(/play$/, "log");
    await until(box);
  }
  box().value = query;
  box().dispatchEvent(new Event("input"));
  await until(() => document.querySelector("[aria-busy=true]"));
  await until(() => document.querySelector("[aria-busy=false]"));
  await new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve)));
  return performance.now() - began;
}

async function phoneWith(entries, server) {
  const profile = test.info().outputPath(`${entries}`);
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, ...PHONE });
  const page = await context.newPage();
  const app = driver(page);
  await page.goto(server.url);
  await app.cached();
  await page.goto(`${server.url}#/characters`);
  await storeCrowd(page, "veteran", entries);
  const devtools = await context.newCDPSession(page);
  async function timed(query, opening = false) {
    if (opening) {
      await page.goto("about:blank");
      await page.goto(`${server.url}#/c/veteran/play`);
      await app.meter("Hit points").waitFor();
    }
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const time = await page.evaluate(timeSearch, { query, opening });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    return time;
  }
  return { timed, close: () => context.close() };
}

test("search: a long log against a short one", async () => {
  const server = await serve();
  const phones = [await phoneWith(LONG, server), await phoneWith(SHORT, server)];
  const times = {};
  async function sample(measure, ...how) {
    times[measure] ??= [[], []];
    for (const [i, phone] of phones.entries()) times[measure][i].push(await phone.timed(...how));
  }
  await sample("The first search after an import, which makes the index", "grail", true);
  for (let run = 0; run < RUNS; run++) {
    await sample("From Play to the answer of a search", "grail", true);
    for (const [name, query] of Object.entries(QUERIES)) await sample(`Searching for ${name}`, query);
  }
  for (const [measure, samples] of Object.entries(times)) {
    const [long, short] = samples.map(median);
    console.log(`| ${measure} | ${Math.round(long)} | ${Math.round(short)} | ${(long / short).toFixed(2)}x |`);
  }
  for (const phone of phones) await phone.close();
  await server.stop();
});
