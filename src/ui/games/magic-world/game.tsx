import { fromReadyMade, READY_MADE } from "../../../engine/magic-world/content/ready-made.ts";
import { kind } from "../../../engine/magic-world/magic-world.kind.ts";
import type { Character } from "../../../engine/magic-world/sheet/character.ts";
import { lookOf } from "../../../engine/magic-world/sheet/look.ts";
import { createRecord } from "../../../store/opening.ts";
import type { Game } from "../../app/game.ts";
import { PlayPage } from "./play/play-page.tsx";

const panels = () => import("./dice-panels.tsx");

/** Gives a module once the packs have been read too. */
const housed = async <Module,>(module: Promise<Module>) => {
  await (await import("../../app/packs/library.ts")).packsReady();
  return module;
};
const campaign = () => housed(import("./campaign/screens.ts"));
const referee = () => housed(import("./referee/screens.ts"));
const rules = () => housed(import("./rules-page.tsx"));

export const magicWorld: Game<Character> = {
  id: kind.id,
  title: "Magic World",
  about: "Swords and sorcery, on percentile dice",
  readyMade: READY_MADE.map((ready) => ({
    name: ready.name,
    about: ready.about,
    look: lookOf({ name: ready.name, professions: [ready.profession] }),
    start: async () => createRecord(kind, fromReadyMade(ready)),
  })),
  screens: {
    create: async (path) => (await campaign()).createScreen(path),
    referee: async (path) => (await referee()).refereeScreen(path),
    rules: async () => (await rules()).rulesScreen(),
    paper: async () => (await housed(import("./sheet/paper-page.tsx"))).paperScreen(),
  },
  links: [
    { screen: "create", name: "Make a character", about: "Step by step, or by surprise" },
    { screen: "paper", name: "Type in a character", about: "One that you have on paper" },
    { screen: "referee", name: "Referee", about: "Creatures, fights and treasure" },
  ],
  pages: {
    play: async () => PlayPage,
    sheet: async () => (await housed(import("./sheet/sheet-page.tsx"))).SheetPage,
    gear: async () => (await campaign()).GearPage,
    improve: async () => (await campaign()).ImprovePage,
    companions: async () => (await referee()).CompanionsPage,
    print: async () => (await import("./print-page.tsx")).MagicWorldPrint,
    rulings: async () => (await import("./sheet/rulings-page.tsx")).RulingsPage,
    rules: async () => (await rules()).RulesPage,
  },
  table: { kind: "referee", load: async () => (await import("./referee/table-game.ts")).tableGame },
  pasting: () => import("./pasting.ts"),
  house: async () => (await import("../../../engine/magic-world/house/house.ts")).house,
  dicePanels: {
    Percentile: async () => (await panels()).PercentilePanel,
    Resistance: async () => (await panels()).ResistancePanel,
  },
};
