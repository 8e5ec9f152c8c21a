import { expect, test } from "./support/app.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function printAndCopy(app, page) {
  await app.goTo("Sheet");
  await app.goTo("Print");
  await expect(page.getByRole("article")).toBeVisible();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
  await expect(page.getByRole("article")).toHaveCSS("color", "rgb(0, 0, 0)");
  await page.emulateMedia({ media: "screen" });
  await app.tap("Copy as text", "Copy");
  await expect(app.surface()).toContainText("Copied.");
  return page.evaluate(() => navigator.clipboard.readText());
}

test("a Magic World sheet prints clean, and copies without passing modifiers", async ({ app, page }) => {
  await app.tap(/^Sangor/, "Lose 1 hit point", "In the dark");
  const text = await printAndCopy(app, page);
  expect(text).toContain("Characteristics: STR 10; CON 14; SIZ 9; INT 15; POW 17; DEX 15; CHA 12");
  expect(text).toContain("Hit points 13/14");
  expect(text).toContain("Shortsword attack 60%, parry 60%, 1D6+1, impales");
});

test("a Fantasy Trip sheet prints clean, and copies", async ({ app, page }) => {
  await app.tap(/^Odo/);
  expect(await printAndCopy(app, page)).toMatch(/^Odo of the Fens[\s\S]*ST 9[\s\S]*Staff2\(3\)/);
});
