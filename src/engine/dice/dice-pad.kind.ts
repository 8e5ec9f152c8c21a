import * as v from "valibot";
import type { Kind } from "../action/action.ts";
import { DiceText, Text } from "../action/fields.ts";

const DicePadSchema = v.object({
  saved: v.array(v.object({ id: Text, name: Text, dice: DiceText })),
  recent: v.array(DiceText),
});

export type DicePad = v.InferOutput<typeof DicePadSchema>;

export const kind: Kind<DicePad> = {
  id: "dice-pad",
  schema: DicePadSchema,
  counters: [],
  goods: [],
  summary: () => ({ name: "Dice pad", about: "Saved and recent rolls" }),
};
