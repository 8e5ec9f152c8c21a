import { expect, test } from "./support/app.ts";
import { findFirefox, withFirefox } from "./support/firefox.ts";
import { offlineJourney } from "./support/offline-journey.ts";

test("the offline journey passes in Firefox", async ({ server }) => {
  const binary = findFirefox();
  const missing = "This needs Debian's firefox-esr";
  test.skip(!binary && !process.env.CI, missing);
  expect(binary, missing).toBeDefined();

  await withFirefox(binary, (browser) => offlineJourney(browser, server));
});
