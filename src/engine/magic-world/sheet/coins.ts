import type { Being } from "./character.ts";

export type Purse = Being["purse"];

export const PENNIES_IN_CROWN = 10;
export const CROWNS_IN_IMPERIAL = 5;

// Sums are given in Crowns, and worked in whole pennies so that no fraction drifts.
export const inPennies = (crowns: number): number => Math.round(crowns * PENNIES_IN_CROWN);

/** In Crowns. */
export const worthOf = ({ pennies, crowns, imperials }: Purse): number =>
  (pennies + inPennies(crowns + imperials * CROWNS_IN_IMPERIAL)) / PENNIES_IN_CROWN;
