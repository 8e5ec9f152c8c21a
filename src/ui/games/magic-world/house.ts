import { kind } from "../../../engine/magic-world/magic-world-pack.kind.ts";
import type { Kept } from "../../../engine/magic-world/sheet/house-entries.ts";
import { type Keeper, ofType, withKept } from "../../../engine/packs/pack.ts";
import { houseEntries } from "../../app/packs/library.ts";

/** What can be chosen from the packs on this device. A sheet's own copy of an entry stands in its place. */
export const onOffer = (sheet: Keeper<Kept> = {}): Kept[] =>
  withKept(
    sheet,
    houseEntries(kind).filter((entry) => entry.type !== "creature"),
  );

export const houseCreatures = () => ofType(houseEntries(kind), "creature");
