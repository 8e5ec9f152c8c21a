import { link } from "../support/inspect.ts";

export const TOURS = {
  "the journal, the recap and a search": async ({ app, page }) => {
    const fill = (name, text) => () => page.getByLabel(name).fill(text);
    const written = (text) => [fill("Journal entry", text), "New entry"];
    return [
      [/^Sangor/, link("Log"), link("Recap"), "Play an evening"],
      [link("Journal"), ...written("We left at dawn."), ...written("Rain."), ...written("A troll!"), "A troll!"],
      [fill("Journal entry", "A false start"), "Delete this entry", /^Deleted entries/, "Restore"],
      ["Erase", "This cannot be undone"],
      [
        "Cancel",
        "Done",
        link("Play"),
        "Real dice",
        /^Listen/,
        () => app.dice(1),
        "Lose 1 hit point",
        link("Log"),
        "Filter",
        "Everything",
      ],
      [/^Criticals/, "Listen"],
      [/^Share: Listen/, "Copy"],
      ["Close", link("Recap"), "An adventure", "what came up"],
      ["Share this recap", "Copy"],
    ];
  },
};
