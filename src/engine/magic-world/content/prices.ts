import type { Being } from "../sheet/character.ts";

// The Crowns and the months that things cost, where the weapon, armour and spell tables do not say.

/** What each buyer offers. */
export const OFFER_DICE = { gem: "3D6 x 20", jewellery: "1D100 x 20" } as const;

export const DOSE_PRICES = { poison: 20, antidote: 50 } as const;

/** Food and lodging for a week. */
export const WEEKLY_KEEP = 5;

export const potionPrice = (spellPrice: number): number => spellPrice / 2;

export const horsePrice = (horse: Being): number => horse.characteristics.SIZ * 100;

/** The least that a month's teaching costs. */
export const TRAINING_FEE = 400;

export const STAFF_MONTHLY = 1000;
export const STAFF_MONTHS = 6;
export const INVENTION_MONTHS = 6;

/** What adds 1 to the chance of entering the guild. */
export const GIFT_STEP = 100;
export const GUILD_AGE = 30;
export const GUILD_FEE_DICE = "1D100 x 1D100 + 5000";
