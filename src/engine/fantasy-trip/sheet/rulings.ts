import { fill } from "../../core/fields.ts";
import { type BaseFigureName, USUAL } from "../content/base-game.ts";
import { ABILITY_KINDS } from "../content/vocabulary.ts";
import type { Character, Rulings } from "./character.ts";

export const usualRulings = (): Rulings => ({
  tiers: fill(ABILITY_KINDS, () => "standard"),
  classSurcharge: true,
  strikeCost: 1,
  fatigueKills: true,
});

/** Only a figure that differs from the usual is stored. */
export function setBaseFigure({ rulings }: Character, name: BaseFigureName, value: number): void {
  if (value === USUAL[name]) delete rulings[name];
  else rulings[name] = value;
}
