import { test } from "./support/app.ts";
import { tour } from "./support/inspect.ts";

test.use({ viewport: { width: 320, height: 568 } });
test.describe.configure({ timeout: 300_000 });

const link = (name) => ({ to: name });

test.describe("The Fantasy Trip's screens pass axe, and fit a small phone", () => {
  test("creation and the sheet", async ({ app }) => {
    await tour(app, [
      [/^Build a fighter/, "Wizard", /^Barbarian/, "Horsemanship"],
      ["Learn", "Add a talent", /^Fencer/, "too advanced"],
      ["Gear", "Add a weapon", /^Spear/, /^Spear/, "Minimum ST"],
      ["Done", "Add armour", /^Small shield/, /^Small shield/, "And by magic"],
      ["Done", "Finish", "Tier for talents"],
      [/^Play anyway/, link("Sheet"), "Earn, spend and plan"],
      [/^Aid/, "A missile spell"],
      [
        "Done",
        /^Nameless/,
        () =>
          app
            .surface()
            .getByRole("switch", { name: /^Werewolf/ })
            .click(),
        "in beast form",
      ],
    ]);
  });

  test("play and experience", async ({ app }) => {
    await tour(app, [
      [/^Odo/, "Spend 1 staff ST", /^Dagger/, "Dagger, 3 dice"],
      [/^Fireball/, "Staff pays"],
      ["Close", /^Blur/, "On myself"],
      ["Close", "More for the staff", "Fill it"],
      ["Close", "More for Dagger", "not thrown"],
      ["Close", "More or fewer dice", "Roll 4 dice"],
      ["Close", "Take damage", "5", "Nothing stops"],
      ["Apply", "Rest", "5 wounds"],
      ["Close", /^Effects/, "Add an effect", "Stone Flesh", "Reeling"],
      ["Stone Flesh", "Turns left"],
      ["Done", "Done", link("Dice"), "Roll under", "Against"],
      [link("Sheet"), /^Experience/, "Earn XP", ..."125000", "Add", "ManaStaff 4"],
      [/^IQ to/, "Its one slot"],
      ["Buy, and lose the slot", "Plan", "Wish for a spell", /^Staff5/, "In all"],
      ["Ledger", "Spent"],
    ]);
  });
});
