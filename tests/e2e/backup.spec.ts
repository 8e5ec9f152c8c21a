import { readFile, truncate, writeFile } from "node:fs/promises";
import { devices } from "@playwright/test";
import { driver, expect, test } from "./support/app.ts";
import { setDaysAhead } from "./support/date.ts";
import { chooseFile, download, stored } from "./support/storage.ts";

const LOSE = "Lose 1 hit point";
const owned = (page) => page.getByRole("button", { name: /^More for/ });

/** Leaves Sangor on 13 hit points, with the roster showing. */
async function woundSangor(app) {
  await app.tap(/^Sangor/, LOSE);
  await app.goTo("All characters");
}

async function paste(app, text) {
  await app.page.getByRole("textbox", { name: /^Or paste/ }).fill(text);
  await app.tap("Read the text");
}

/** The app at the same address on a phone that has never seen it. */
async function wipe(app) {
  const devtools = await app.page.context().newCDPSession(app.page);
  const { origin } = new URL(app.page.url());
  await app.page.goto("about:blank");
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
  await app.page.goto(origin);
  await expect(app.page.getByText("Pick someone and play")).toBeVisible();
}

test("one tap backs up everything, and the file brings it back however it was saved again", async ({ app, page }) => {
  const name = `<img src=x onerror=alert(1)> Zoë 🐈`;
  await woundSangor(app);
  await app.tap(/^More for Sangor/, "Rename");
  await page.getByRole("textbox").fill(name);
  await app.tap("Done");
  const file = await download(app, /^Back up everything/);
  expect(file.name).toMatch(/^familiar-backup-\d{4}-\d\d-\d\d\.txt$/);
  await expect(app.button(/^Back up everything/)).toContainText("Last backup today");

  const windows = `\ufeff${file.text.replaceAll("\n", "\r\n")}`;
  for (const bytes of [windows, Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()]) {
    await wipe(app);
    await app.tap(/^Import/);
    await chooseFile(app, bytes, "holiday.jpeg");
    await expect(app.surface().getByRole("listitem")).toContainText(name);
    expect(await stored(page)).toEqual({});
    await app.tap("Import");
    expect(JSON.parse((await download(app, /^Back up everything/)).text).records).toEqual(
      JSON.parse(file.text).records,
    );
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test("a character already here is kept beside the import, or replaced in one step", async ({ app, page }) => {
  await woundSangor(app);
  const { text } = await download(app, /^More for Sangor/, /^Save a backup/);
  await app.tap(/^Sangor/, LOSE, LOSE);
  await app.goTo("All characters");

  await app.tap(/^Import/);
  await paste(app, text);
  await expect(app.surface()).toContainText(/The one on this device is newer.*Here: .*\d:\d\d.*Import: .*\d:\d\d/);
  await expect(app.surface()).toContainText("Damage: 3 here, 1 in the import");
  await app.tap("Replace", "Import", /^Sangor/);
  await app.expectMeter("Hit points", 13);
  await page.reload();
  await app.tap("Undo: Replaced by an import");
  await app.expectMeter("Hit points", 11);

  await app.goTo("All characters");
  await app.tap(/^Import/);
  await paste(app, text);
  await expect(app.button("Keep both")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Import");
  await expect(owned(page)).toHaveCount(2);
  await app.tap(/^Sangor the Sorcerer \(imported\)/);
  await app.expectMeter("Hit points", 13);
});

test("Replace for all takes in the fight, and an import ends with what it left out", async ({ app, page }) => {
  const file = JSON.parse(await readFile(new URL("../fixtures/format-1/backup.txt", import.meta.url), "utf8"));
  const table = file.records.find(({ kind }) => kind === "referee");
  const storedRounds = async () => (await stored(page))["record:referee"].state.roundsPassed;
  await app.tap(/^Import/);
  await chooseFile(app, JSON.stringify(file));
  await app.tap("Import");
  await expect(page.getByRole("dialog")).toHaveCount(0);

  table.state.roundsPassed = 77;
  table.log.push("rubbish");
  file.records.find(({ kind }) => kind === "magic-world").state.age++;
  await app.tap(/^Import/);
  await chooseFile(app, JSON.stringify(file));
  await app.tap("Import");
  await expect(app.surface()).toHaveAccessibleName("Imported, but not all");
  await expect(app.surface()).toContainText(/Referee’s table: 1 log entry damaged.*Referee’s table: skipped/);
  await app.tap("Done", /^Import/);
  await chooseFile(app, JSON.stringify(file));
  await app.touch(app.button("Replace").first());
  await app.tap("Import");
  await expect.poll(storedRounds).toBe(77);
});

test("a QR code stays black on white when the browser forces a dark look", async ({ app, page }) => {
  await (await page.context().newCDPSession(page)).send("Emulation.setAutoDarkModeOverride", { enabled: true });
  // Samsung Internet darkens a page whatever schemes it says that it has.
  await page.evaluate(() => document.documentElement.style.setProperty("color-scheme", "light"));
  await woundSangor(app);
  await app.tap(/^More for Sangor/, /^Show as a QR code/, "Pause");
  const picture = await page.getByRole("img", { name: /^QR code/ }).screenshot();
  const shares = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const greens = context.getImageData(0, 0, image.width, image.height).data.filter((_, i) => i % 4 === 1);
      const share = (isIt) => greens.filter(isIt).length / greens.length;
      return { white: share((green) => green > 240), black: share((green) => green < 15) };
    },
    [...picture],
  );
  expect(shares.white).toBeGreaterThan(0.4);
  expect(shares.black).toBeGreaterThan(0.2);
});

test("a bad file is refused by its cause, and changes nothing", async ({ app, page }, info) => {
  await woundSangor(app);
  const { text } = await download(app, /^Back up everything/);
  const before = await stored(page);
  const refusal = app.surface().getByRole("alert");
  await app.tap(/^Import/);
  for (const [content, cause] of [
    [text.slice(0, 900), "cut off"],
    ['{"characters":[]}', "not a Familiar backup"],
    [text.replace(/"format": \d+/, '"format": 99'), "newer format"],
  ]) {
    await chooseFile(app, content);
    await expect(refusal.first()).toContainText(cause);
  }
  const huge = info.outputPath("film.mov");
  await writeFile(huge, "");
  await truncate(huge, 2 ** 31);
  await page.locator("input[type=file]").setInputFiles(huge);
  await expect(refusal.first()).toContainText("at most 128 MB");
  await app.tap(/^Scan a QR code/);
  await expect(app.surface()).toContainText(/no camera|not allowed to use the camera/);
  expect(await stored(page)).toEqual(before);
});

test("a link carries a character, and then leaves no trace in the address, history or storage", async ({
  app,
  page,
}) => {
  await woundSangor(app);
  await app.tap(/^More for Sangor/, /^Send as a link/);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await wipe(app);

  await page.goto(link.slice(0, -30));
  await expect(app.surface().getByRole("alert")).toContainText("cut off");
  await page.goto("about:blank");
  await page.goto(link);
  await expect(app.surface()).toHaveAccessibleName("What this holds");
  const { entries } = await (await page.context().newCDPSession(page)).send("Page.getNavigationHistory");
  const traces = [...entries.map(({ url }) => url), await page.evaluate(() => JSON.stringify(localStorage))];
  expect(traces.filter((trace) => trace.includes("receive"))).toEqual([]);
  await app.tap("Import", /^Sangor/);
  await app.expectMeter("Hit points", 13);
});

test("an import's dialog gives way only to a list that has the arrivals on it", async ({ app, page }) => {
  await woundSangor(app);
  await app.tap(/^More for Sangor/, /^Send as a link/);
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const byPasting = () => app.tap(/^Import/).then(() => paste(app, link));

  for (const arrive of [byPasting, () => page.goto(link)]) {
    await wipe(app);
    await arrive();
    await expect(app.surface()).toHaveAccessibleName("What this holds");
    await page.evaluate(() => {
      window.firstUncovered = new Promise((resolve) => {
        const look = () =>
          document.querySelector("dialog") ? requestAnimationFrame(look) : resolve(document.body.textContent);
        look();
      });
    });
    await app.tap("Import");
    expect(await page.evaluate(() => window.firstUncovered)).toContain("Your characters");
  }
});

test("a deleted character can be restored whatever the date, until the player erases it", async ({ app, page }) => {
  const remove = () => app.tap(/^More for Sangor/, "Delete", "Delete");
  const daysLater = async (days) => {
    await expect.poll(async () => Object.values(await stored(page))[0].deletedAt).toBeTruthy();
    await setDaysAhead(page, days);
    await page.reload();
  };
  await woundSangor(app);
  await remove();
  await daysLater(60);
  await app.tap(/^Deleted characters/, /^Restore Sangor/);
  await expect(owned(page)).toHaveCount(1);

  await remove();
  await daysLater(4000);
  await app.tap(/^Deleted characters/, /^Erase Sangor/, "Erase for good");
  await expect.poll(() => stored(page)).toEqual({});
  await expect(app.button(/^Deleted characters/)).toHaveCount(0);
});

test("a backup is offered at a pause, not in play, and its age is shown", async ({ app, page }) => {
  await woundSangor(app);
  await download(app, /^Back up everything/);
  await setDaysAhead(page, 3);
  await page.reload();
  await expect(app.button(/^Back up everything/)).toContainText("3 days ago");
  await expect(app.button("Back up now")).toHaveCount(0);

  await woundSangor(app);
  await expect(owned(page)).toHaveCount(1);
  await expect(app.button("Back up now")).toHaveCount(0);
  await setDaysAhead(page, 4);
  await page.reload();
  await download(app, "Back up now");
  await expect(app.button("Back up now")).toHaveCount(0);
});

test("no request goes to another origin, and the policy stops injected script", async ({ page, server }) => {
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  const app = driver(page);
  await page.goto(server.url);
  await app.cached();
  await woundSangor(app);
  await app.tap(/^More for Sangor/, /^Show as a QR code/, "Pause");
  expect([...origins]).toEqual([new URL(server.url).origin]);
  await expect(page.addScriptTag({ content: "document.title = 'ran'" })).rejects.toThrow(/Content.Security.Policy/);
});

test.describe("in a Safari tab on an iPhone", () => {
  test.use({ userAgent: devices["iPhone 15"].userAgent, permissions: ["clipboard-read", "clipboard-write"] });

  test("the player is led to install, and carries their characters over", async ({ app, page }) => {
    await expect(page.getByText("Install Familiar first")).toBeInViewport();
    await woundSangor(app);
    await app.tap("Show me how", "Copy everything");
    await expect(app.surface()).toContainText("Add to Home Screen");
    await expect(app.surface().getByRole("alert")).toContainText("Copied");
    await app.tap("Close");
    await expect(app.button(/^Back up everything/)).toContainText("Last backup today");
    const copied = await page.evaluate(() => navigator.clipboard.readText());

    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await wipe(app);
    await expect(page.getByText("Install Familiar first")).toHaveCount(0);
    await app.tap(/^Bring characters/);
    await paste(app, `Hello!\n${copied}Bye`.replace(/.{1,40}/g, "> $&\n"));
    await app.tap("Import", /^Sangor/);
    await app.expectMeter("Hit points", 13);
  });

  test("a second tap, or a share that is refused, downloads nothing and claims nothing", async ({ app, page }) => {
    await woundSangor(app);
    await page.evaluate(() => {
      window.shares = [];
      window.downloads = 0;
      URL.createObjectURL = () => `#${++window.downloads}`;
      navigator.canShare = () => true;
      navigator.share = () =>
        new Promise((resolve, reject) => {
          const end = (fault) => (fault ? reject(new DOMException(fault, fault)) : resolve());
          if (window.shares.push(end) > 1 && !window.sheetClosed) end("InvalidStateError");
        });
    });
    const endShare = async (place, fault) => {
      await page.waitForFunction((place) => window.shares[place], place);
      await page.evaluate(
        ([place, fault]) => {
          window.sheetClosed = true;
          window.shares[place](fault);
        },
        [place, fault],
      );
    };
    const backUp = /^Back up everything/;
    await app.tap(backUp, backUp);
    await endShare(0, "AbortError");
    await app.tap(backUp);
    await endShare(1, "NotAllowedError");
    await expect(app.surface()).toHaveAccessibleName("The backup is ready");
    await expect(page.getByText("No backup yet")).toBeAttached();
    await app.tap("Share");
    await endShare(2);
    await expect(app.button(backUp)).toContainText("Last backup today");
    expect(await page.evaluate(() => [window.shares.length, window.downloads])).toEqual([3, 0]);
  });

  test("a backup goes to the share sheet as text, and counts only if it is sent", async ({ app, page }) => {
    await woundSangor(app);
    await page.evaluate(() => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files }) => {
        if (window.shared.push(files[0].type) === 1) throw new DOMException("Share canceled", "AbortError");
      };
    });
    for (const [count, age] of [
      [1, "No backup yet"],
      [2, "Last backup today"],
    ]) {
      await app.tap(/^Back up everything/);
      await expect.poll(() => page.evaluate(() => window.shared)).toEqual(Array(count).fill("text/plain"));
      await expect(app.button(/^Back up everything/)).toContainText(age);
    }
  });
});
