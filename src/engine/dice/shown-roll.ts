import type { ShownRoll } from "../core/action.ts";
import type { Roll } from "./roll.ts";

const MOST_FACES_DRAWN = 6;

export function shownRoll({ total, dice }: Roll, sides: number = dice[0]?.sides ?? 6): ShownRoll {
  const kept = dice.filter((die) => die.kept);
  const drawable = kept.length > 1 && kept.length <= MOST_FACES_DRAWN && kept.every((die) => die.sides === sides);
  return drawable ? { total, sides, faces: kept.map((die) => die.value) } : { total, sides };
}
