import { packKind } from "../packs/pack-kind.ts";
import { EntrySchema, type HouseEntry } from "./content/entries.ts";

export const kind = packKind<HouseEntry>("fantasy-trip-pack", "The Fantasy Trip", EntrySchema);
