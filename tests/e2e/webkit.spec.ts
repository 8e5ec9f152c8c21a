import { expect, test } from "./support/app.ts";
import { findWebKit, WEBKIT_PACKAGES, withWebKit } from "./support/webkit.ts";

const meter = (name, value) => `//*[@role="meter"][@aria-label="${name}"][@aria-valuenow="${value}"]`;

test("the offline journey passes in WebKit", async ({ server }, info) => {
  const binary = findWebKit();
  const missing = `WebKit needs Debian's ${WEBKIT_PACKAGES}`;
  test.skip(!binary && !process.env.CI, missing);
  expect(binary, missing).toBeDefined();

  await withWebKit(binary, info.outputPath("home"), async ({ goto, reload, evaluate, tap, see }) => {
    await goto(server.url);
    const worker = () => evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(worker, { timeout: 30_000 }).toBe("activated");
    await server.stop();
    await reload();

    await tap("Sangor the Sorcerer", "Lose 1 hit point", "Lose 1 hit point", "Spend 1 POW", "Listen");
    await see(`//*[@aria-label="Last roll"][contains(., "Listen 45%")]`);
    await tap("Spend 1 POW", "Undo");
    await reload();
    await see(meter("Hit points", 12));
    await see(meter("POW", 16));
    await tap("Log");
    await see("//ol[count(li) = 6]");

    // A link uses compression streams, and the import a transaction of its own.
    await tap("All characters", "More for Sangor", "Send as a link");
    await see(`//input[@aria-label="Link"]`);
    await goto(await evaluate(() => document.querySelector("dialog input").value));
    await tap("Keep both", "Import");
    await see(`//button[contains(., "(imported)")]`);
    await reload();
    await tap("Sangor the Sorcerer (imported)");
    await see(meter("Hit points", 12));
  });
});
