import { lookOf } from "../../../engine/fantasy-trip/sheet/look.ts";
import "./look.css";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import type { Game } from "../../app/game.ts";
import { READY_MADE } from "./ready-made.ts";

const load = () => import("./screens.ts");
type Screens = Awaited<ReturnType<typeof load>>;

const lazy =
  <Name extends keyof Screens>(name: Name) =>
  async () =>
    (await load())[name];

const readyMade = READY_MADE.map(({ name, about, calling }) => ({
  name,
  about,
  look: lookOf({ name, calling }),
  start: async () => (await load()).startReadyMade(name, calling),
}));

export const fantasyTrip: Game<Character> = {
  id: "fantasy-trip",
  title: "The Fantasy Trip",
  about: "Tactical fights on three dice, with house rules",
  readyMade,
  screens: {
    create: async (path) => (await load()).createScreen(path),
    rules: async () => (await load()).rulesScreen(),
    paper: async () => (await load()).paperScreen(),
    "game-master": async (path) => (await import("./game-master/screen.tsx")).gameMasterScreen(path),
  },
  links: [
    { screen: "create", name: "Build a fighter or wizard", about: "From any of 18 races" },
    { screen: "paper", name: "Copy in a fighter or wizard", about: "One that you have on paper" },
    { screen: "game-master", name: "Game master", about: "Foes, turns and awards" },
  ],
  pages: {
    play: lazy("PlayPage"),
    sheet: lazy("SheetPage"),
    xp: lazy("XpPage"),
    rulings: lazy("RulingsPage"),
    rules: lazy("RulesPage"),
    print: lazy("PaperSheetPage"),
  },
  table: { kind: "game-master", load: async () => (await import("./game-master/table-game.ts")).tableGame },
  pasting: () => import("./pasting.ts"),
  house: lazy("house"),
  dicePanels: { "Roll under": lazy("RollUnderPanel") },
};
