import { dialect as fantasyTrip } from "./fantasy-trip/reading/dialect.ts";
import { dialect as magicWorld } from "./magic-world/reading/dialect.ts";
import { readPasted } from "./reading/read.ts";
import type { Reading } from "./reading/reading.ts";

/** Reads a stat block of either game. Throws a `StatBlockError` for a text that is too long or has no scores. */
export const readStatBlock = (text: string): Reading => readPasted(text, [magicWorld, fantasyTrip]).reading;
