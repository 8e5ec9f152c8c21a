import { type Action, type Outcome, shownRoll } from "../action/action.ts";
import type { DicePad } from "./dice-pad.kind.ts";
import { type Roller, rollDice } from "./roll.ts";

const RECENT_ROLLS = 6;
const MOST_DICE_LISTED = 20;

export const emptyPad = (): DicePad => ({ saved: [], recent: [] });

/** One spelling for text that means the same: "3d6 x 20" is "3D6×20". */
export const tidyDice = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\s\u200b]/g, "")
    .toUpperCase()
    .replace(/[X*]/g, "×")
    .replace(/[−–—‐‑‒]/g, "-")
    .replace(/K[HL]?/g, (keep) => keep.toLowerCase());

export function rollExpression(text: string, roller: Roller, name?: string): Outcome {
  const dice = tidyDice(text);
  const roll = rollDice(text, roller, name ?? dice);
  const listed = roll.dice.slice(0, MOST_DICE_LISTED).map(({ value, kept }) => (kept ? `${value}` : `(${value})`));
  const more = roll.dice.length > listed.length ? ", …" : "";
  const bare = roll.dice.length === 1 && roll.dice[0]?.value === roll.total;
  return {
    label: name ? `${name}, ${dice}` : dice,
    verdict: `${roll.total}`,
    notes: listed.length && !bare ? [`Dice: ${listed.join(", ")}${more}`] : [],
    roll: shownRoll(bare || roll.dice.length !== 1 ? roll : { ...roll, total: roll.dice[0]?.value ?? roll.total }),
  };
}

export const rememberRoll =
  (text: string): Action<DicePad> =>
  (pad) => {
    const dice = tidyDice(text);
    if (!pad.recent.includes(dice)) pad.recent = [dice, ...pad.recent].slice(0, RECENT_ROLLS);
    return { label: dice };
  };

export const saveRoll =
  (name: string, text: string): Action<DicePad> =>
  (pad, roller) => {
    pad.saved.push({ id: roller.newId(), name, dice: tidyDice(text) });
    return { label: `Saved the roll ${name}` };
  };
