import { expect, test } from "./support/app.ts";

async function tapsFor(app, ...names) {
  const before = app.taps;
  await app.tap(...names);
  return app.taps - before;
}

test("Sangor fights through several rounds offline", async ({ app, page }) => {
  await app.tap(/^Sangor/, "Real dice");

  await test.step("Protection", async () => {
    await app.goTo("Sheet");
    await app.tap("Add a spell", "Protection", "Done");
    await app.goTo("Play");
    expect(await tapsFor(app, /^Protection/, "Level 3", "Cast 45%")).toBe(3);
    await app.dice(20);
    await app.expectMeter("POW", 14);
    await expect(await app.find(/^Effects/)).toContainText("Protection 3, 75 rounds");
    await expect(await app.find(/^Luck/)).toContainText("70%");
  });

  await test.step("a blow", async () => {
    await app.tap("Next round");
    expect(await tapsFor(app, "Take damage", "9", "Apply")).toBe(3);
    await expect(app.lastRoll).toContainText("9 − 3 Cuirboilli − 3 Protection = 3");
    await app.expectMeter("Hit points", 11);
    await app.tap("Take damage", /^Kind/, /^Lightning/, "5", "Apply");
    await app.expectMeter("Hit points", 6);
  });

  await test.step("a failed Blast", async () => {
    await app.tap(/^Blast/, "Level 4");
    await expect(app.surface()).toContainText(/4D6 damage.*4 POW.*at DEX 11 · 120 m/);
    await app.tap(/^Its Countermagic/, "2", "Done");
    await app.tap("Cast 45% 27% overall");
    await expect(app.surface()).toContainText("If it rebounds, it could kill Sangor");
    await app.tap("Cast anyway");
    await app.dice(46);
    await expect(app.lastRoll).toContainText("Failure");
    await app.expectMeter("POW", 13);
  });

  await test.step("Heal from the staff, undone in one step and redone", async () => {
    await app.tap("Next round", /^Heal\/Wound/, "Level 2", /^Staff pays/, /^Cast/);
    await app.dice(70, 7);
    await app.expectMeter("Hit points", 13);
    await app.expectMeter("Staff", 13);
    await app.expectMeter("POW", 13);
    await app.tap(/^Undo/);
    await app.expectMeter("Hit points", 6);
    await app.expectMeter("Staff", 15);
    await app.tap(/^Redo/);
    await expect(await app.find(/^Effects/)).toContainText("Protection 3, 73 rounds");
  });

  await test.step("expiry", async () => {
    await app.tap("Rest", /^Travelling/, "Minutes", /^How many/, "1", "4", "Done", "Travel 14 minutes");
    await expect(await app.find(/^Effects/)).toContainText("3 rounds");
    await app.tap("Next round", "Next round", "Next round");
    await expect(app.lastRoll).toContainText("Protection 3 ends");
    await app.tap("Take damage", "4", "Apply");
    await app.expectMeter("Hit points", 12);
  });

  await test.step("a rest", async () => {
    await app.tap("Rest", "Minutes", /^How many/, "1", "1", "0", "Done", "Rest 1 hour 50 minutes");
    await page.reload();
    await app.expectMeter("POW", 16);
    await app.expectMeter("Staff", 14);
    await app.expectMeter("Hit points", 12);
  });
});

test("situations change the percentages live", async ({ app }) => {
  await app.tap(/^Havnor/, "Target moving", "Target flying", "Target in cover");
  await expect(await app.find(/^Crossbow/)).toContainText("8%");
  await app.tap("In the dark", /^Modifier/, "1", "0", "Change sign", "Done");
  await expect(await app.find(/^Broadsword/)).toContainText("11%");
  await app.tap("Real dice", /^Crossbow/);
  await app.dice(50);
  await expect(await app.find(/^Crossbow/)).toContainText("loaded in 3 rounds");
});

test("a parry wears the weapon, and hazards run round by round", async ({ app }) => {
  await app.tap(/^Havnor/, "Real dice", "Take damage", /^Parry or dodge/, /^Broadsword/, "8", "Apply");
  await app.dice(60);
  await expect(await app.find(/^Broadsword/)).toContainText("12 HP");
  await app.tap("Take damage", "Hazards", /^Hair or clothes/, "Next round");
  await app.dice(4);
  await app.expectMeter("Hit points", 6);
  await app.tap(/^Effects/, /^Beat out/);
  await app.dice(36);
  await expect(app.lastRoll).toContainText("The flames are out");
});

test("a casting that would kill is stopped and asked about", async ({ app }) => {
  await app.tap(/^Sangor/, /change POW by an amount/, "1", "4", "Spend 14", /^Blast/, "Level 3", /^Cast/);
  await expect(app.surface()).toContainText("kill Sangor");
  await app.tap("Cancel", "Close");
  await app.expectMeter("POW", 3);
});

test("an elemental gets a card, and meets another", async ({ app }) => {
  await app.tap(/^Sangor/, "Real dice", /^Salamander/, "Level 3");
  await expect(app.surface()).toContainText("3 rounds from the book");
  await app.tap(/^Start reading/, "Next round");
  await expect(await app.find(/^Effects/)).toContainText("Reading Conjure Salamander 3, 2 rounds");
  await app.tap("Next round", "Next round");
  await expect(app.lastRoll).toContainText("Salamander 3 is ready");
  await app.tap(/^Cast Salamander 3/);
  await app.dice(10, 11, 9, 12);
  await app.tap(/^Salamander 3 POW 11 · DEX 9 · SIZ 12 · 10 rounds 12 HP/, "Against an elemental", "Settle it");
  await expect(app.lastRoll).toContainText("The salamander has 2 HP");
});

test("another's spell and a hand-made effect show in a number's parts", async ({ app, page }) => {
  await app.tap(/^Sherl/, /^Effects/, "A spell cast on me", "Sharpen", "Level 2", "Apply");
  await app.tap(/^Effects/, "An effect of your own", /^Name/);
  await page.getByRole("textbox", { name: "Name" }).fill("Blessed");
  await app.tap("Done", "Add a bonus or penalty", "Attack", "5", "Done", /^Rounds/, "1", "Done", "Add");
  await expect(await app.find(/^Broadsword/)).toContainText(/1D8\+1\+2.*80%/);
  await app.tap("More for Broadsword", /^Parts of attack/);
  await expect(app.surface()).toContainText(/65Sharpen\+10Blessed\+5/);
  await app.tap("Close", "Rules");
  await expect(app.surface()).toContainText(/Price100 Cr/);
  await app.tap("Close", "Close", "Next round");
  await expect(app.lastRoll).toContainText("Blessed ends");
});

test("a potion is made, drunk and cast", async ({ app, page }) => {
  await app.tap(/^Havnor/, "Real dice");
  await app.goTo("Sheet");
  await app.tap("Add an item", /^One of your own/);
  await page.getByRole("textbox", { name: "Name" }).fill("Red phial");
  await app.tap("Next", "Put a spell in it", "Enhance/Diminish", "2", "Done", "Potion", "Done");
  await app.goTo("Play");
  await app.tap(/^Drink Red phial/, /^Potion of Enhance/, "Level 2", "CON", "Cast 35%");
  await app.dice(35);
  await app.expectMeter("Hit points", 12);
});

test("rulings change the sheet, and the reference can be searched", async ({ app, page }) => {
  await app.tap(/^Sangor/);
  await app.goTo("Sheet");
  await app.goTo("Rulings");
  await app.tap(/^The mean of CON/);
  await app.goTo("Sheet");
  await app.goTo("Rules");
  await page.getByRole("searchbox").fill("  ANTIDOTE 3d6");
  await app.tap("Hazards");
  await expect(app.surface()).toContainText("Our reading.");
  await app.tap("Close");
  await app.goTo("Play");
  await app.expectMeter("Hit points", 12);
});
