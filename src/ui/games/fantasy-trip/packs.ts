import type { Action } from "../../../engine/core/action.ts";
import { kind } from "../../../engine/fantasy-trip/fantasy-trip-pack.kind.ts";
import { keeping, stocked } from "../../../engine/fantasy-trip/house/keeping.ts";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import type { Actor } from "../../app/actions/actor.ts";
import { houseEntries, loadPacks } from "../../app/packs/library.ts";

/** The house content on this device. */
export const onOffer = () => houseEntries(kind);

/** A sheet to list choices from. It is never stored. */
export const withPacks = (sheet: Character): Character => stocked(sheet, onOffer());

/** For the steps that can add house content to a sheet, or take it off. */
export const usingPacks = (actor: Actor<Character>): Actor<Character> => ({
  get state() {
    return actor.state;
  },
  act: (action: Action<Character>) => actor.act(keeping(onOffer(), action)),
});

/** For a list that is made once, and so cannot follow the packs as they load. */
export async function withLoadedPacks(sheet: Character): Promise<Character> {
  await loadPacks();
  return withPacks(sheet);
}
