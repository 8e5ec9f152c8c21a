import { link } from "../support/inspect.ts";

export const TOURS = {
  "the referee's fight": ({ page }) => [
    [/^Referee/, "Seat a party"],
    ["Add the ready-made party", link("Bestiary"), "In a pack"],
    ["More for Dragon", "Fiery breath"],
    ["Close", /^Dragon HP/, "×4 Goblin", link("Fight"), "End the fight"],
    [
      () =>
        page
          .getByRole("listitem")
          .getByRole("button", { name: /^Dragon/ })
          .click(),
      "Fiery breath",
    ],
    [/^Target/, "Havnor"],
    ["Close", "Open", "Take damage"],
    ["Edit", "Characteristics"],
    [
      link("Fight"),
      () =>
        page
          .getByRole("listitem")
          .getByRole("button", { name: /^Sangor/ })
          .click(),
      /^Blast/,
      "Goblin 1",
    ],
    [/^Dragon/, "1D6 damage"],
    [/^Cast/, "Change the party", "Rugbel"],
    ["Done", link("Log"), "Blast"],
  ],

  "the referee's treasure and the Vault": ({ page }) => [
    [/^Referee/, "Add the ready-made party", link("Vault"), "Spoilers"],
    [/^I am the referee/, "Dragonwing Pass"],
    [/^Creep up on the trolls/, "Who tries?"],
    ["Close", /^Take the trolls’ hoard/, link("Treasure"), "Gem", "Buyers offer"],
    [/^Gem Buyers/, "Ask a buyer", "Sell one for"],
    ["Close", /^Coins \d/, "Share evenly"],
    [
      "Close",
      link("Bestiary"),
      "Make a creature",
      () => page.getByRole("textbox").fill("Giant rat"),
      "Next",
      "Add a natural attack",
    ],
  ],

  "a player's creatures": () => [
    [/^Havnor/, link("Sheet"), link("Creatures"), "Add a creature"],
    ["Add a creature", "Horse", /^Horse/, "Part with it"],
  ],
};
