import { fill } from "../action/fields.ts";
import { type FigureName, USUAL } from "./base-game.ts";
import type { Character, Rulings } from "./character.ts";
import { ABILITY_KINDS } from "./vocabulary.ts";

export const usualRulings = (): Rulings => ({
  tiers: fill(ABILITY_KINDS, () => "standard"),
  classSurcharge: true,
  strikeCost: 1,
  fatigueKills: true,
});

/** Only a figure that differs from the usual is stored. */
export function setBaseFigure({ rulings }: Character, name: FigureName, value: number): void {
  if (value === USUAL[name]) delete rulings[name];
  else rulings[name] = value;
}
