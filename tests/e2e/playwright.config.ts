import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./support/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results",
  reporter: "list",
  forbidOnly: !!process.env.CI,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: { ...PHONE, launchOptions, actionTimeout: 15_000, contextOptions: { reducedMotion: "reduce" } },
});
