import type { BaseFigureName } from "./base-game.ts";
import { SHIFTS } from "./vocabulary.ts";
import { type ImpactFlag, type ImpactNumber, MOST_FIGURE } from "./working.ts";

// What the figures that can be edited are called, on a sheet and in a pack.

export const IMPACT_NUMBERS: Record<ImpactNumber, string> = {
  ST: "ST change",
  DX: "DX change",
  IQ: "IQ change",
  MA: "MA change",
  stops: "Hits stopped",
  turns: "Turns",
  turnDice: "Dice of turns",
  dice: "Dice of damage",
  hits: "Fixed damage",
  pace: "MA, per cent",
  flies: "Flies at MA",
  veil: "DX to hit, for hiding",
  evasion: "DX to hit, for moving",
  meleePenalty: "DX off its attacks",
  rangedPenalty: "DX off its throws and shots",
  tightens: "More DX lost each turn",
  helplessAt: "Helpless at DX",
  shockDice: "Dice to others in the hex",
  keepsOff: "Hexes driven off",
  megahexes: "Within megahexes",
  immuneST: "Nothing from ST",
  largeST: "Large from ST",
  largeTurns: "Turns, if large",
  largeCost: "ST to cast, if large",
};

export const IMPACT_FLAGS: Record<ImpactFlag, string> = {
  perST: "Changes are for each ST spent",
  addsTime: "A second casting adds time",
  saves: "3 dice against IQ resists",
  falls: "The subject falls",
  drops: "A thing held is dropped",
  breaks: "A thing held breaks",
  helpless: "The subject cannot act",
  wakes: "A hit ends it",
  escapable: "3 dice against DX frees",
  obeys: "The subject obeys",
  sees: "Sees what is hidden",
  dark: "Mage Sight lifts it",
  reverses: "Turns missiles back",
  warded: "Keeps spells off",
};

export const REACH_NAMES = {
  friend: "The caster or a friend",
  foe: "One foe",
  area: "Others round about",
  place: "A place, or nobody",
};

export const limitsOf = (key: ImpactNumber) => ({
  min: SHIFTS.some((shift) => shift === key) ? -MOST_FIGURE : 0,
  max: MOST_FIGURE,
});

/** Rows of fields, under their headings. */
export type FigureGroup = Record<string, Partial<Record<BaseFigureName, string>>>;

const POUNDS = "Pounds over";

export const FIGURE_GROUPS: Record<string, FigureGroup> = {
  "Reeling and weakness": {
    "Hits in a turn": { reels1: "To reel", falls1: "To fall", reelingDX: "DX lost reeling" },
    "Big creatures": { fromST2: "From ST", reels2: "To reel", falls2: "To fall" },
    "Huge creatures": { fromST3: "From ST", reels3: "To reel", falls3: "To fall" },
    "Low ST": { weakAt: "At or below", weakDX: "DX lost" },
  },
  Load: {
    "Light load": { load1: POUNDS, loadMA1: "MA", loadDX1: "DX lost" },
    "Medium load": { load2: POUNDS, loadMA2: "MA", loadDX2: "DX lost" },
    "Heavy load": { load3: POUNDS, loadMA3: "MA", loadDX3: "DX lost" },
    "Tiring load": { tiringLoad: POUNDS, marchMinutes: "Minutes for 1 fatigue" },
    "Too much to carry": { greatestLoad: POUNDS },
  },
  Rest: { "To recover 1 fatigue": { fatigueMinutes: "Minutes" }, "To heal 1 wound": { woundHours: "Hours" } },
  "Special rolls": {
    "On three dice, up to": { tripleTo: "Triple", doubleTo: "Double", succeedsTo: "Sure success" },
    "On three dice, from": { failsFrom: "Sure failure", fumbleFrom: "Drop", disasterFrom: "Break" },
    "A failed spell": { failedSpellST: "ST lost" },
  },
};

export const namesIn = (fields: FigureGroup[string]) => Object.keys(fields) as BaseFigureName[];
