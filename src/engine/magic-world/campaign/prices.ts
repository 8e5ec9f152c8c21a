import type { Being } from "../character.ts";

// Prices, in Crowns, of what the weapon, armour and spell tables leave out.

/** What each buyer offers. */
export const OFFER_DICE = { gem: "3D6 x 20", jewellery: "1D100 x 20" } as const;

export const DOSE_PRICES = { poison: 20, antidote: 50 } as const;

/** Food and lodging for a week. */
export const WEEKLY_KEEP = 5;

export const potionPrice = (spellPrice: number): number => spellPrice / 2;

export const horsePrice = (horse: Being): number => horse.characteristics.SIZ * 100;
