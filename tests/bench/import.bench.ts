import { readFileSync, writeFileSync } from "node:fs";
import { chromium, test } from "@playwright/test";
import { driver } from "../e2e/support/app.ts";
import { launchOptions, PHONE } from "../e2e/support/chromium.ts";
import { serve } from "../e2e/support/server.ts";

const RUNS = 5;
const SLOWDOWN = 4;
const AT_MOST = 2;

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** A backup of one character, whose log has every `step`th of these entries. */
function writeBackup(path, entries, step) {
  const file = JSON.parse(readFileSync(new URL("../fixtures/format-1/backup.txt", import.meta.url), "utf8"));
  const record = file.records.find(({ kind, deletedAt }) => kind === "magic-world" && !deletedAt);
  const log = Array.from({ length: entries }, (_, i) => ({ ...record.log[i % record.log.length], id: `e${i}`, at: i }));
  const copy = { ...record, state: { ...record.state, age: 20 + step }, log: log.filter((_, i) => i % step === 0) };
  writeFileSync(path, JSON.stringify({ ...file, records: [copy] }));
  return path;
}

/** From choosing the file until its preview is up, and from Import until the roster is back. */
async function timeImport(app, path, ...choices) {
  const { page } = app;
  async function timed(act, isDone) {
    const began = performance.now();
    await act();
    await page.waitForFunction(isDone);
    return performance.now() - began;
  }
  await app.tap(/^Import/);
  const reading = await timed(
    () => page.locator("input[type=file]").setInputFiles(path),
    () => document.querySelector("dialog li"),
  );
  await app.tap(...choices);
  const writing = await timed(
    () => app.tap("Import"),
    () => !document.querySelector("dialog"),
  );
  return reading + writing;
}

for (const entries of [5000, 50_000]) {
  test(`import: ${entries} log entries`, async () => {
    const scratch = (name) => test.info().outputPath(name);
    const whole = writeBackup(scratch("whole.txt"), entries, 1);
    // With every other entry already here, each page must be read and written again: the hardest merge.
    const half = writeBackup(scratch("half.txt"), entries, 2);
    const server = await serve();

    async function sample(profile, before, ...choices) {
      const context = await chromium.launchPersistentContext(scratch(profile), { ...launchOptions, ...PHONE });
      const app = driver(await context.newPage());
      await app.page.goto(server.url);
      await app.cached();
      if (before) await timeImport(app, before);
      await app.page.reload();
      await (await context.newCDPSession(app.page)).send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const time = await timeImport(app, whole, ...choices);
      await context.close();
      return time;
    }

    const [fresh, replace] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      fresh.push(await sample(`fresh-${run}`));
      replace.push(await sample(`replace-${run}`, half, "Replace"));
    }
    await server.stop();
    const ratio = median(replace) / median(fresh);
    const measure = `Replace against a fresh import, ${entries.toLocaleString("en")} log entries, ms`;
    const times = [replace, fresh].map((each) => Math.round(median(each)).toLocaleString("en"));
    const verdict = [`${ratio.toFixed(2)}x`, `at most ${AT_MOST}x`, ratio <= AT_MOST ? "yes" : "NO"];
    console.log(`| ${[measure, ...times, ...verdict].join(" | ")} |`);
  });
}
