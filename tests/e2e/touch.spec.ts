import { expect, test } from "./support/app.ts";

const LOSE = "Lose 1 hit point";

/** A finger whose touches carry their own times, so that the machine's speed plays no part. */
async function finger(app) {
  const devtools = await app.page.context().newCDPSession(app.page);
  let clock = Date.now() / 1000;
  const send = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: clock });
  const touchAt = async (point, { pause = 1, hold = 0.05, slide = 0 } = {}) => {
    clock = pause < 1 ? clock + pause : Math.max(clock, Date.now() / 1000) + pause;
    await send("touchStart", point);
    clock += hold;
    if (slide) await send("touchMove", { ...point, y: point.y - slide });
    await send("touchEnd");
  };
  const pointOn = async (name) => {
    await app.button(name).hover();
    const { x, y, width, height } = await app.button(name).boundingBox();
    return { x: x + width * 0.7, y: y + height / 2 };
  };
  return { touchAt, pointOn, touch: async (name, how) => touchAt(await pointOn(name), how) };
}

test("a touch presses a button once, however long it is held, and a slide presses nothing", async ({ app, page }) => {
  const { touch } = await finger(app);
  await app.tap(/^Havnor/);
  await page.evaluate(() => {
    window.trusted = [];
    addEventListener("click", ({ isTrusted }) => window.trusted.push(isTrusted));
  });
  await touch(LOSE);
  await app.expectMeter("Hit points", 9);
  await touch(LOSE, { hold: 0.45 });
  await app.expectMeter("Hit points", 8);
  await touch(LOSE, { slide: 20 });
  await touch("Spend 1 POW");
  await app.expectMeter("POW", 8);
  await app.expectMeter("Hit points", 8);
  expect(await page.evaluate(() => window.trusted)).toEqual([true, true, true]);
});

test("a spell is cast with real dice, and a character renamed, by touch alone", async ({ app, page }) => {
  const { touch } = await finger(app);
  for (const name of [/^Sangor/, "Real dice", /^Heal\/Wound/, "Level 2", /^Cast/, "9", "0"]) await touch(name);
  await page.keyboard.press("Enter");
  await expect(app.lastRoll).toContainText("Fail");
  await app.expectMeter("POW", 16);

  await app.goTo("All characters");
  for (const name of [/^More for Sangor/, "Rename"]) await touch(name);
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill("Zed");
  await touch("Done");
  await expect(app.button("More for Zed")).toBeVisible();
});

test("a dialog that a touch opens takes the focus", async ({ app }) => {
  const { touch } = await finger(app);
  // The first dialog waits for its script, and so opens after the touch. The second opens within it.
  for (const name of [/^Sangor/, "Heal", "Close", /^Blast/]) await touch(name);
  await expect(app.page.getByRole("dialog", { name: "Blast" }).locator(":focus")).toBeVisible();
});

test("a touch on Undo takes back the notes that were being typed, and not the step before", async ({ app, page }) => {
  const { touch } = await finger(app);
  await app.tap(/^Havnor/, LOSE);
  await app.goTo("Sheet");
  const notes = page.getByRole("textbox", { name: "Notes" });
  await notes.fill("Owes the innkeeper");
  await touch(/^Undo/);
  await expect(notes).toHaveValue("");
  await app.goTo("Play");
  await app.expectMeter("Hit points", 9);
});

test("a double tap counts twice on one button, and never on what appears under it", async ({ app, page }) => {
  const { touchAt, pointOn } = await finger(app);
  async function doubleTap(name, appeared) {
    const point = await pointOn(name);
    for (const pause of [1, 0.1]) {
      await touchAt(point, { pause });
      await expect(app.surface()).toContainText(appeared);
    }
  }

  await app.tap(/^Havnor/);
  await doubleTap("Lose 1 hit point", "Havnor");
  await app.expectMeter("Hit points", 8);
  await doubleTap("Take damage", "Parry or dodge");
  await app.tap("9");
  await page.keyboard.press("Enter");
  await app.expectMeter("Hit points", 4);

  await app.goTo("All characters");
  await app.tap(/^More for Havnor/);
  await doubleTap("Delete", "Delete Havnor the Strong?");
  await app.tap("Cancel");
  await expect(app.button(/^More for Havnor/)).toBeVisible();
});
