import { expect, test } from "./support/app.ts";

// No real phone runs these, so each checks what that phone's browser is known to need.

test("a text prompt is modal, and lets the browser scroll its field clear of the keyboard", async ({ app, page }) => {
  await page.evaluate(() => {
    const { focus } = HTMLElement.prototype;
    window.focusings = [];
    HTMLInputElement.prototype.focus = function (options) {
      window.focusings.push(options?.preventScroll ?? false);
      focus.call(this, options);
    };
  });
  await app.tap(/^Havnor/);
  await app.goTo("All characters");
  await app.tap(/^More for Havnor/, "Rename");
  await expect(page.locator("dialog:modal input")).toBeFocused();
  expect(await page.evaluate(() => window.focusings)).toEqual([false]);
});

test("a wake lock that is refused at launch is asked for at a tap, and held once", async ({ app, page }) => {
  await app.tap(/^Havnor/);
  await app.expectMeter("Hit points", 10);
  await page.addInitScript(() => {
    let tapped = false;
    addEventListener("touchend", () => (tapped = true));
    window.locks = [];
    navigator.wakeLock.request = async () => {
      window.locks.push(tapped ? "held" : "refused");
      if (!tapped) throw new DOMException("Permission was denied", "NotAllowedError");
      return { released: false, release() {} };
    };
  });
  await page.reload();
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual(["refused"]);
  await app.tap("Lose 1 hit point", "Lose 1 hit point");
  await app.expectMeter("Hit points", 8);
  expect(await page.evaluate(() => window.locks)).toEqual(["refused", "held"]);
});

test("a notice stands clear of the notch", async ({ app, page }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47 } });
  await app.tap(/^Havnor/, "Real dice");
  expect((await page.getByRole("alert").boundingBox()).y).toBeGreaterThanOrEqual(47);
});

test("Back closes nested dialogs one by one, and adds nothing to the history", async ({ app, page }) => {
  const dialogs = page.locator("dialog");
  const openTwo = async () => {
    await app.tap("Take damage", /^Parry or dodge/);
    await expect(dialogs).toHaveCount(2);
  };
  await app.tap(/^Havnor/);
  await openTwo();
  await page.evaluate(() => {
    window.added = 0;
    history.pushState = new Proxy(history.pushState, {
      apply(...call) {
        window.added++;
        return Reflect.apply(...call);
      },
    });
  });
  for (const left of [1, 0]) {
    await page.goBack();
    await expect(dialogs).toHaveCount(left);
  }
  expect(await page.evaluate(() => window.added)).toBe(0);

  // Dialogs that were closed some other way cost no Back of their own.
  await openTwo();
  await app.tap("Close");
  await expect(dialogs).toHaveCount(1);
  await page.goBack();
  await expect(dialogs).toHaveCount(0);
  await openTwo();
  await app.tap("Close", "Close");
  await expect(dialogs).toHaveCount(0);
  await page.goBack();
  await expect(app.button(/^More for Havnor/)).toBeVisible();
});
