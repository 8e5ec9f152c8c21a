import { dialectOf as fantasyTrip } from "./fantasy-trip/reading/dialect.ts";
import { namesWith as fantasyTripNames } from "./fantasy-trip/reading/names.ts";
import { dialectOf as magicWorld } from "./magic-world/reading/dialect.ts";
import { namesWith as magicWorldNames } from "./magic-world/reading/names.ts";
import { readPasted } from "./reading/read.ts";
import type { Reading } from "./reading/reading.ts";

const DIALECTS = [magicWorld(magicWorldNames([])), fantasyTrip(fantasyTripNames([]))];

/** Reads a stat block of either game. Throws a `StatBlockError` for a text that is too long or has no scores. */
export const readStatBlock = (text: string): Reading => readPasted(text, DIALECTS).reading;
