import { expect, test } from "./support/app.ts";
import { tour } from "./support/inspect.ts";

test.use({ viewport: { width: 320, height: 568 } });
test.describe.configure({ timeout: 300_000 });

const link = (name) => ({ to: name });

test.describe("every screen passes axe, and fits a small phone", () => {
  test("the roster and the dice pad", async ({ app, page }) => {
    await tour(app, [
      ["Pick someone and play"],
      [/^Install Familiar/, "Open the browser’s menu"],
      ["Close", link("Log"), "Nothing yet"],
      [link("Dice"), "3D6", "Recent"],
      [/^lowest 3/, "Exactly 11"],
      ["Close", "Save these dice", "Save 3D6"],
      [() => page.getByRole("textbox", { name: "Name" }).fill("Characteristic"), "Save", "Characteristic"],
      ["Percentile", "Roll against 50%", "Chance 50%"],
      ["Resistance", "Real dice", /^Roll 10/, "The number on the table"],
      ["Close", link("Log"), "Chance 50%"],
      [link("Characters"), /^Type in a character/, "Go on to skills"],
      [/^Go on/, link("All characters"), "Your characters"],
      [/^More for/, "Make a copy"],
      ["Delete", "Delete Nameless?"],
    ]);
  });

  test("a Magic World fight", async ({ app }) => {
    await tour(app, [
      [/^Sangor/, "In the dark", /^Shortsword/, "Shortsword 12%"],
      ["Show the whole result", "Result"],
      ["Close", /change HP by an amount/, "9", "Lose 9"],
      ["Close", "Take damage", "7", "Cuirboilli"],
      [/^Kind/, "Kind of damage"],
      ["Close", /^Parry or dodge/, "It already worked"],
      ["Close", "Hazards", "Standing in fire"],
      [/^Hair/, "Heal", "Hit points given back"],
      ["Close", "Rest", "Travelling"],
      ["Close", "More for Sorcerer’s staff", "Extra strike"],
      ["Rules", "Impales"],
      ["Close", "Close", "Other ×", "Multiplier"],
      ["Close", /^Fire\/Frost/, "Level 8", "another circle"],
      ["Close", /^Effects/, "A spell cast on me", "Countermagic"],
      ["Sharpen", "shared evenly"],
      ["Apply", /^Effects/, "Beat out the flames"],
      [/^Sharpen 1/, "Add a bonus or penalty"],
      ["Close", "Close", "Real dice", /^Salamander/, /^Cast/, () => app.dice(1, 9, 9, 4), "POW 9"],
      [/^Salamander 1/, "Another dismisses it"],
      ["It takes damage", "It takes 0"],
      ["Close", "Against an elemental", "Settle it"],
      ["Close", "Close", /change HP by an amount/, "1", "3", "Lose 13", "Unconscious"],
      [link("Log"), "Lost 13 HP"],
    ]);
  });

  test("a Magic World sheet", async ({ app }) => {
    await tour(app, [
      [/^Sangor/, link("Sheet"), "Derived"],
      [/^Sangor/, "Who they are"],
      ["Close", /^Luck/, "Current POW"],
      ["Close", /^Nature/, "Sees in the dark"],
      ["Close", /^Sorcerer’s staff/, "POW that it holds"],
      ["Done", /^Cuirboilli/, "Put a spell in it", "Blast", "Done", "Limited uses"],
      [
        () =>
          app
            .surface()
            .getByRole("switch", { name: /^Intelligent/ })
            .click(),
        "Command it",
      ],
      ["Done", "Add an item", "Antidote", "How many"],
      ["Done", "More for Conjure/Dismiss Salamander", "Memorise it"],
      ["Close", "More for Listen", "With all modifiers"],
      ["Close", link("Rulings"), "Heavy blows"],
      [link("Sheet"), link("Rules"), "Percentile rolls"],
      ["What stops what", "Our reading"],
      ["Close", link("Sheet"), link("Print"), "Copy as text"],
      ["Copy as text", "Stat block"],
    ]);
  });

  test("making a Magic World character", async ({ app }) => {
    await tour(app, [
      [/^Make a character/, "Roll", "Hit points"],
      ["Next", /^Magician/, "Gift"],
      ["Real dice", /^Roll for entry/, () => app.dice(95), "Turned away"],
      ["Real dice", "Next", "Choose four spells"],
      ["Choose four spells", "Blast"],
      [/^Blast/, /^Heal/, /^Wall/, /^Lift/, "Wall"],
      ["Next", "Starting money"],
      ["Weapons", "Battle axe"],
      ["Close", "Next", "Still to choose"],
    ]);
  });

  test("a Magic World campaign", async ({ app }) => {
    await tour(app, [
      [/^Sangor/, "Real dice", /^Blast/, /^Cast/, () => app.dice(9, 3), link("Sheet"), link("Shop"), "Purse"],
      ["Armour", /^Plate/, "short"],
      ["Close", "Sell", "Cuirboilli"],
      ["Close", link("Sheet"), link("Improve"), "gains on 55 or less"],
      ["End the adventure", () => app.dice(55, 8), "in a week"],
      ["Done", /^Train/, "Blast 50%", "short"],
      ["Close", /^Research a spell/, /^Wall/, "Starts at"],
      ["Close", /^Make a staff/, "POW"],
      ["Close", /^Take up a profession/, /^Warrior/, "Choose three weapons"],
    ]);
  });
});

test.describe("by keyboard", () => {
  /** Presses Tab until the control has the focus, then Enter. */
  async function operate(page, control) {
    await expect(control).toBeVisible();
    for (let presses = 0; presses < 120; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reached ${control}`);
  }

  test("a fight is played, and dialogs hold the focus and give it back", async ({ app, page }) => {
    await operate(page, app.button(/^Sangor/));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Sangor the Sorcerer");
    await operate(page, app.button("Take damage"));
    await expect(app.surface()).toHaveAccessibleName("Take damage");
    await page.keyboard.type("9");
    await page.keyboard.press("Enter");
    await expect(app.lastRoll).toContainText("6 taken");
    await expect(app.button("Take damage")).toBeFocused();

    await operate(page, app.button(/^Blast/));
    await expect(app.surface()).toHaveAccessibleName("Blast");
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press("Tab");
      expect(await page.evaluate(() => !!document.activeElement.closest("#app"))).toBe(false);
    }
    await page.keyboard.press("Escape");
    await expect(app.button(/^Blast/)).toBeFocused();

    await operate(page, app.button(/^Undo/));
    await app.expectMeter("Hit points", 14);
    await operate(page, page.getByRole("link", { name: "Log" }));
    await expect(page.getByRole("listitem").first()).toContainText("Undone");
  });
});

test("Back closes one dialog at a time, and only then leaves the screen", async ({ app, page }) => {
  await app.tap(/^Sangor/, "Take damage", /^Kind/);
  await expect(app.surface()).toHaveAccessibleName("Kind of damage");
  await page.goBack();
  await expect(app.surface()).toHaveAccessibleName("Take damage");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(app.meter("POW")).toBeVisible();

  await app.tap("Rest", "Close");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Your characters" })).toBeVisible();
});

test("the pools and the result stay in view on a phone on its side, and on a tablet", async ({ app, page }) => {
  await app.tap(/^Havnor/);
  for (const [width, height] of [
    [667, 375],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await app.tap(/^Grapple/);
    for (const part of [app.meter("Hit points"), app.meter("POW"), app.lastRoll])
      await expect(part).toBeInViewport({ ratio: 0.95 });
  }
});
