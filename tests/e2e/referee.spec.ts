import { expect, test } from "./support/app.ts";
import { download } from "./support/storage.ts";

const order = (app) => app.page.getByRole("list", { name: "Order of the round" }).getByRole("button");
const row = (app, name) => app.page.getByRole("listitem").getByRole("button", { name: new RegExp(`^${name}`) });

async function seatParty(app) {
  await app.tap(/^Referee/, "Add the ready-made party");
  await expect(order(app)).toHaveCount(5);
}

async function openVault(app) {
  await app.goTo("Vault");
  await expect(app.page.getByText("Keentusk")).toHaveCount(0);
  await app.tap(/^I am the referee/);
}

async function openSheet(app, name) {
  await app.goTo("All characters");
  await app.touch(app.page.getByRole("button", { name: new RegExp(`^${name}.*Magic World`) }));
}

test("the vault's troll fight, through a reload, to handing out the loot", async ({ app, page }) => {
  await seatParty(app);
  await app.tap("Real dice");
  await openVault(app);
  await app.tap(/^Creep up on the trolls/, /^Rugbel/);
  await app.dice(10, 20, 30);
  await expect(app.lastRoll).toContainText("Keentusk and 2 more, surprised");
  await expect(order(app)).toHaveCount(8);

  // Surprised, Keentusk is hit at double the chance and cannot parry: 6+1, less 6 of armour.
  await app.tap("Act: Rugbel the Rogue", /^Target/, /^Keentusk/, "Attack 140%");
  await app.dice(50, 6);
  await expect(row(app, "Keentusk")).toContainText("11/12");

  // Sangor's Blast drops from DEX 15 to 11, behind Havnor and Sherl.
  await app.tap("Act: Sangor the Sorcerer", /^Blast/, /^Troll/, "Level 4", /^Cast/);
  await expect(row(app, "Sangor")).toHaveText(/Blast 4.*acts 11/);
  await app.tap("Act: Havnor the Strong", /^Target/, /^Goblin/, "Attack 130%");
  await app.dice(2);
  await expect(row(app, "Goblin")).toContainText("Dead");

  await page.reload();
  await expect(app.button("Act: Sherl the Sage")).toBeVisible();
  await app.tap("Pass", "Act: Sangor the Sorcerer", "Cast 45%");
  await app.dice(30, 13);
  await expect(app.lastRoll).toContainText("7 taken");
  await expect(row(app, "Sangor")).toContainText("POW 13");

  // The referee lets Keentusk strike before he is ready: 5+2 and a bonus of 2, less Havnor's chain mail.
  await app.tap("Next round", /^Keentusk/, /^Target/, /^Havnor/, "Attack 55%");
  await app.dice(40, 5, 2, 90);
  await expect(row(app, "Havnor")).toContainText("6/10");
  await page.reload();
  await app.tap(/^Undo/);
  await expect(row(app, "Havnor")).toContainText("10/10");
  await app.tap(/^Redo/);
  await expect(row(app, "Havnor")).toContainText("6/10");

  await app.tap(/^Havnor/, /^Target/, /^Keentusk/, "Attack 65%");
  await app.dice(1, 90);
  await expect(row(app, "Keentusk")).toContainText("Dead");
  await app.tap("End the fight", "End with none captured");
  await expect(order(app)).toHaveCount(5);

  await app.goTo("Vault");
  await app.tap(/^Take the trolls’ hoard/);
  await app.goTo("Treasure");
  await app.tap(/^Ring Heal/, "Havnor the Strong", /^Belt/, "Havnor the Strong", /^Coins \d/, "Share evenly");
  await expect(app.button(/^Belt|^Coins \d/)).toHaveCount(0);

  await openSheet(app, "Havnor");
  await app.expectMeter("Hit points", 6);
  await app.goTo("Sheet");
  await expect(app.button(/^Belt.*Protection 2/)).toBeVisible();
  await expect(app.button(/^Ring.*Heal\/Wound 4/)).toBeVisible();
  await expect(app.button(/^Crowns 1000/)).toBeVisible();
});

test("twenty elves ask for no real dice, attack in two taps, and are in the backup", async ({ app }) => {
  await seatParty(app);
  await app.tap("Real dice");
  await openVault(app);
  await app.tap(/^Meet the elves/);
  await expect(order(app)).toHaveCount(25);
  await app.tap("Real dice", /^Act: /, /^Attack \d/);
  await expect(app.lastRoll).toContainText(/ at .*%/);
  await app.goTo("All characters");
  const { records } = JSON.parse((await download(app, /^Back up everything/)).text);
  expect(records.find(({ kind }) => kind === "referee").state.creatures).toHaveLength(20);
});

test("an elemental's attack is settled on its target", async ({ app }) => {
  await seatParty(app);
  await openVault(app);
  await app.tap(/^Face the trolls/, "Real dice");
  await app.tap(/^Sangor/, /^Salamander/, "No one here", /^Cast/, "Next round", /^Sangor/, "Cast 45%");
  await app.dice(30, 10, 18, 4);
  await app.tap(/^Sangor the Sorcerer Salamander 1/, /^Target/, /^Goblin/);
  await app.tap("Attack");
  await app.dice(5);
  await expect(app.lastRoll).toContainText("Engulfs · 2 taken");
});

test("once the foes are down, the party rests in one step, and one undo takes it back", async ({ app, page }) => {
  await seatParty(app);
  for (const name of ["Sangor", "Sherl"]) {
    await app.touch(row(app, name));
    await app.tap("Open", "Spend 1 POW");
    await app.goTo("Back");
  }
  await app.goTo("Bestiary");
  await app.tap(/^Wolf HP/);
  await app.goTo("Fight");
  await app.touch(row(app, "Wolf"));
  await app.tap("Open", "Take damage", "9", "9", "Apply");
  await app.goTo("Back");
  await expect(app.button("End the fight")).toBeInViewport();
  await app.tap("End the fight", "Rest or travel");
  await expect(app.surface()).toContainText("Sangor the Sorcerer: +1 POW · Sherl the Sage: +1 POW");
  await app.tap("Rest 1 hour");
  const casters = order(app).filter({ hasText: /Sangor|Sherl/ });
  await expect(casters).toHaveText([/POW 17/, /POW 14/]);
  await page.reload();
  await app.tap("Undo: The party rested 1 hour");
  await expect(casters).toHaveText([/POW 16/, /POW 13/]);
});

test("a fighter's page follows every change, and shows nothing of the last fighter", async ({ app }) => {
  const open = async (name) => {
    await app.touch(row(app, name));
    await app.tap("Open");
  };
  await seatParty(app);
  await open("Sangor");
  await app.tap("Lose 1 hit point", "Spend 1 POW", "Spend 1 staff POW", "In the dark");
  await app.expectMeter("Hit points", 13);
  await app.expectMeter("Staff", 14);
  await expect(app.button("Luck 80%")).toBeVisible();
  await expect(app.button(/^Shortsword.*12%/)).toBeVisible();

  await app.goTo("Back");
  await open("Havnor");
  await app.expectMeter("Hit points", 10);
  await expect(app.button("Luck 45%")).toBeVisible();
  await expect(app.button(/^Broadsword.*65%/)).toBeVisible();

  await app.goTo("Back");
  await open("Sangor");
  await app.tap(/^Undo.*dark/i, /^Undo.*staff/i, /^Undo.*POW/, /^Undo.*HP/);
  await app.expectMeter("Hit points", 14);
  await app.expectMeter("Staff", 15);
  await expect(app.button("Luck 85%")).toBeVisible();
  await expect(app.button(/^Shortsword.*60%/)).toBeVisible();
});

test("the Vault opens again at the stop that the party has reached", async ({ app }) => {
  await seatParty(app);
  await openVault(app);
  await app.tap(/^Rouse the guardians/, "End the fight");
  await app.goTo("Vault");
  await expect(app.button(/^Rouse the guardians/)).toBeInViewport();
});

test("a deleted character sits out, and the fight goes on", async ({ app, page }) => {
  await seatParty(app);
  await app.goTo("All characters");
  await app.tap("More for Rugbel the Rogue", /^Delete/, /^Delete/, /^Referee/);
  await expect(page.getByText("Rugbel the Rogue is not on the roster now")).toBeVisible();
  await app.tap("Next round", "Change the party");
  await app.touch(app.surface().getByRole("switch", { name: /^Rugbel/ }));
  await app.tap("Done");
  await expect(page.getByText("Rugbel")).toHaveCount(0);
  await expect(order(app)).toHaveCount(4);
});

test("a creature of the referee's own is rolled as a pack", async ({ app, page }) => {
  const answer = async (text) => {
    await app.surface().getByRole("textbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await app.tap(/^Referee/);
  await app.goTo("Bestiary");
  await app.tap("Make a creature");
  await answer("Giant rat");
  await app.tap(/^SIZ dice/);
  await answer(" 1d1 + 4 ");
  await app.tap("Add a natural attack", "Next", "Next", "Done");
  await app.goTo("Back");
  await app.tap("×4 Giant rat");
  await app.goTo("Fight");
  await expect(order(app)).toHaveText(Array(4).fill(/Giant rat \d.*5\/5/));
  await app.tap(/^Act: /);
  await expect(app.button("Bite 50% 1D6")).toBeVisible();
});

test("a player keeps a horse on their own sheet", async ({ app, page }) => {
  await app.tap(/^Havnor/, "Real dice");
  await app.goTo("Sheet");
  await app.goTo("Creatures");
  await app.tap("Add a creature", "Horse");
  await app.dice(14, 10, 10);
  await app.tap(/^Horse/, "Take damage", "7", "Apply");
  await app.expectMeter("Hit points", 20);
  await page.reload();
  await app.expectMeter("Hit points", 20);
  await app.tap("Spend 1 POW", "On the ground");
  await expect(app.button("Luck 45%")).toBeVisible();
  await expect(app.button(/^Kick.*13%/)).toBeVisible();
  await app.tap(/^Undo.*ground/, /^Undo.*POW/, /^Undo/);
  await app.expectMeter("Hit points", 26);
  await expect(app.button("Luck 50%")).toBeVisible();
  await expect(app.button(/^Kick.*25%/)).toBeVisible();
  await app.tap("Part with it");
  await expect(app.button("Add a creature")).toBeVisible();
  await app.goTo("Play");
  await app.expectMeter("Hit points", 10);
});
