import * as v from "valibot";
import type { Kind } from "../core/action.ts";
import { DiceText, Text } from "../core/fields.ts";

const DicePadSchema = v.object({
  saved: v.array(v.object({ id: Text, name: Text, dice: DiceText })),
  recent: v.array(DiceText),
});

export type DicePad = v.InferOutput<typeof DicePadSchema>;

export const RECENT_ROLLS = 6;

/** A roll that was edited on one side is kept in both forms. */
function merge(ours: DicePad, theirs: DicePad): DicePad {
  for (const roll of theirs.saved) {
    if (ours.saved.some(({ name, dice }) => name === roll.name && dice === roll.dice)) continue;
    let { id } = roll;
    while (ours.saved.some((each) => each.id === id)) id += "x";
    ours.saved.push({ ...roll, id });
  }
  return { ...ours, recent: [...new Set([...ours.recent, ...theirs.recent])].slice(0, RECENT_ROLLS) };
}

export const kind: Kind<DicePad> = {
  id: "dice-pad",
  schema: DicePadSchema,
  counters: [],
  goods: [],
  summary: () => ({ name: "Dice pad", about: "Saved and recent rolls" }),
  merge,
};
