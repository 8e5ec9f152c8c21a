import { fromReadyMade, READY_MADE } from "../../../engine/magic-world/content/ready-made.ts";
import { kind } from "../../../engine/magic-world/magic-world.kind.ts";
import type { Character } from "../../../engine/magic-world/sheet/character.ts";
import { lookOf } from "../../../engine/magic-world/sheet/look.ts";
import { createRecord } from "../../../store/opening.ts";
import type { Game } from "../../app/game.ts";
import { PlayPage } from "./play/play-page.tsx";

const panels = () => import("./dice-panels.tsx");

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
    create: async (path) => (await import("./campaign/screens.ts")).createScreen(path),
    referee: async (path) => (await import("./referee/screens.ts")).refereeScreen(path),
    rules: async () => (await import("./rules-page.tsx")).rulesScreen(),
    paper: async () => (await import("./sheet/paper-page.tsx")).paperScreen(),
  },
  links: [
    { screen: "create", name: "Make a character", about: "Step by step, or by surprise" },
    { screen: "paper", name: "Type in a character", about: "One that you have on paper" },
    { screen: "referee", name: "Referee", about: "Creatures, fights and treasure" },
  ],
  pages: {
    play: async () => PlayPage,
    sheet: async () => (await import("./sheet/sheet-page.tsx")).SheetPage,
    gear: async () => (await import("./campaign/screens.ts")).GearPage,
    improve: async () => (await import("./campaign/screens.ts")).ImprovePage,
    companions: async () => (await import("./referee/screens.ts")).CompanionsPage,
    print: async () => (await import("./print-page.tsx")).MagicWorldPrint,
    rulings: async () => (await import("./sheet/rulings-page.tsx")).RulingsPage,
    rules: async () => (await import("./rules-page.tsx")).RulesPage,
  },
  table: { kind: "referee", load: async () => (await import("./referee/table-game.ts")).tableGame },
  pasting: () => import("./pasting.ts"),
  house: async () => (await import("../../../engine/magic-world/house/house.ts")).house,
  dicePanels: {
    Percentile: async () => (await panels()).PercentilePanel,
    Resistance: async () => (await panels()).ResistancePanel,
  },
};
