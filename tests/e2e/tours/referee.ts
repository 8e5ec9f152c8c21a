import { fingerOf } from "../support/finger.ts";
import { link } from "../support/inspect.ts";

/** Taps a fighter's row. */
const row = (page, name) => () => fingerOf(page).touch(page.getByRole("listitem").getByRole("button", { name }));

export const TOURS = {
  "the referee's fight": ({ page }) => [
    [/^Referee/, "Seat a party"],
    ["Add the ready-made party", "Rest or travel"],
    ["Rest or travel", "Nothing changes"],
    ["Close", link("Bestiary"), "In a pack"],
    ["More for Dragon", "Fiery breath"],
    ["Close", /^Dragon HP/, "×4 Goblin", /^Ghost No body/, link("Fight"), "End the fight"],
    ["Act: Ghost", "Haunt"],
    ["Close", row(page, /^Dragon/), "Fiery breath"],
    [/^Target/, "Havnor"],
    ["Close", "Open", "Take damage"],
    ["Edit", "Characteristics"],
    [link("Fight"), row(page, /^Goblin 1/), "Open", /^Any weapon/, "Hand it a weapon"],
    ["Close", link("Fight"), row(page, /^Sangor/), "Shortsword"],
    [/^Blast/, "Goblin 1"],
    [/^Dragon/, "1D6 damage"],
    [/^Cast/, row(page, /^Sangor/), "Abort"],
    ["Close", "Change the party", "Rugbel"],
    ["Done", link("Log"), "Blast"],
  ],

  "an elemental in the referee's fight": ({ app, page }) => [
    [
      ...[/^Referee/, "Add the ready-made party", link("Bestiary"), /^Wolf HP/, link("Fight"), "Real dice"],
      ...[row(page, /^Sangor/), /^Salamander/, "No one here", /^Cast/, "Next round", row(page, /^Sangor/), "Cast 45%"],
      () => app.dice(30, 10, 18, 4),
      "Salamander 1",
    ],
    [row(page, /^Sangor the Sorcerer Salamander/), "Pass"],
    ["Open", "Against an elemental"],
    // In a new round, so that the wolf is in no tie whatever its DEX.
    ["Close", "Next round", row(page, /^Wolf/), "Open", "Take damage", "9", "9", "Apply", "is dead"],
    [link("Back"), "Out of the fight"],
  ],

  "the referee's treasure and the Vault": ({ page }) => [
    [/^Referee/, "Add the ready-made party", link("Vault"), "Spoilers"],
    [/^I am the referee/, "Dragonwing Pass"],
    [/^Creep up on the trolls/, "Who tries?"],
    ["Close", /^Take the trolls’ hoard/, link("Treasure"), "Gem", "Buyers offer"],
    [/^Gem Buyers/, "Ask a buyer", "Sell one for"],
    ["Close", /^Belt/, "does not know its words"],
    ["Close", /^Coins \d/, "Share evenly"],
    ["Close", /^Troll hoard/, "How many trolls?"],
    ["Close", "Coins", "Pennies"],
    ["Close", link("Bestiary"), "Make a creature", "A creature of your own"],
    [() => page.getByRole("textbox").fill("Giant rat"), "Next", "Add a natural attack"],
    ["Add a natural attack", "Next", "Bite: chance"],
  ],

  "a player's creatures": () => [
    [/^Havnor/, link("Sheet"), link("Creatures"), "Add a creature"],
    ["Add a creature", "One of your own"],
    ["Horse", /^Horse/, "Part with it"],
  ],
};
