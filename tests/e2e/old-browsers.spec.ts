import { expect, test } from "./support/app.ts";

for (const [browser, lacks] of [
  ["Firefox 97", "HTMLDialogElement"],
  ["Chrome 97", "structuredClone"],
]) {
  test(`a browser with no ${lacks}, like ${browser}, gets a sentence and stores nothing`, async ({ page, server }) => {
    await page.addInitScript((name) => delete window[name], lacks);
    await page.goto(server.url, { waitUntil: "networkidle" });
    await expect(page.getByText(/too old for Familiar.*iOS 15\.4/)).toBeInViewport();
    await expect(page.getByRole("button")).toHaveCount(0);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
  });
}

test("a browser that is new enough is not told otherwise", async ({ app, page }) => {
  await expect(app.button(/^Sangor/)).toBeVisible();
  await expect(page.getByText(/too old/)).toBeHidden();
});
