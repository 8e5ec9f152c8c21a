import { expect, test } from "./support/app.ts";
import { offlineJourney } from "./support/offline-journey.ts";
import { findWebKit, WEBKIT_PACKAGES, withWebKit } from "./support/webkit.ts";

test("the offline journey passes in WebKit", async ({ server }, info) => {
  const binary = findWebKit();
  const missing = `WebKit needs Debian's ${WEBKIT_PACKAGES}`;
  test.skip(!binary && !process.env.CI, missing);
  expect(binary, missing).toBeDefined();

  await withWebKit(binary, info.outputPath("home"), (browser) => offlineJourney(browser, server));
});
