import { defineConfig } from "@playwright/test";

// Playwright is only the runner here: the benchmark prints its figures, and asserts nothing about them.
export default defineConfig({
  testMatch: "*bench.ts",
  workers: 1,
  outputDir: "../../test-results",
  reporter: "line",
  timeout: 0,
});
