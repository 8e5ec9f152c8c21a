import { plural } from "../../../engine/core/words.ts";
import type { House } from "../../../engine/packs/house.ts";
import { offersFor } from "../../../engine/packs/offers.ts";
import type { Entry, Keeper } from "../../../engine/packs/pack.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { Tile } from "../../kit/buttons.tsx";
import { navigate, pageOf } from "../navigation.tsx";
import { houseEntries } from "./library.ts";

/** Leads to the changes that packs offer a sheet, while there are any. */
export function HouseOffer<Sheet extends Keeper<Each>, Each extends Entry>(props: {
  house: House<Sheet, Each>;
  record: OpenRecord<Sheet>;
}) {
  const house = props.house as unknown as House;
  const { id, state } = props.record;
  const offers = offersFor(house, state, houseEntries(house.kind));
  if (offers.length === 0) return null;
  return (
    <Tile
      name={`A pack offers ${plural(offers.flatMap(({ changes }) => changes).length, "change")}`}
      about={offers.map(({ entry }) => entry.name).join(", ")}
      onClick={() => navigate(pageOf(id, "house"))}
    />
  );
}
