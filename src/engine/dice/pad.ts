import type { Action, Outcome } from "../core/action.ts";
import { withMinus } from "../core/words.ts";
import { type DicePad, RECENT_ROLLS } from "./dice-pad.kind.ts";
import { COMMAND } from "./notation.ts";
import { type Roll, type Roller, rollDice } from "./roll.ts";
import { shownRoll } from "./shown-roll.ts";

const MOST_DICE_LISTED = 20;

export const emptyPad = (): DicePad => ({ saved: [], recent: [] });

const LABELS = /([[［][^\]］]*[\]］]|[#＃].*)/s;

const tidyPart = (text: string): string =>
  text
    .normalize("NFKC")
    .replace(/[\s\u200b]/g, "")
    .toLowerCase()
    .replace(COMMAND, "")
    .replace(/(ma)?x|\*/g, (found) => (found === "max" ? found : "×"))
    .replace(/[−–—‐‑‒]/g, "-")
    .replace(/(^|[^\da-z%!])(\d*)d/g, "$1$2D")
    .replace(/-[lh]/g, (drop) => drop.toUpperCase());

const tidyLabel = (label: string): string => (/^[#＃]/.test(label) ? ` # ${label.slice(1).trim()}` : label);

/** One spelling for text that means the same: "3d6 x 20" is "3D6×20". Labels stay as they were typed. */
export const tidyDice = (text: string): string =>
  text
    .split(LABELS)
    .map((part, i) => (i % 2 ? tidyLabel(part) : tidyPart(part)))
    .join("")
    .trim();

const divisionText = ({ dividend, divisor, quotient }: NonNullable<Roll["divisions"]>[number]): string =>
  `${withMinus(dividend)} ÷ ${withMinus(divisor)} = ${withMinus(quotient)}${dividend % divisor ? ", rounded down" : ""}`;

export function rollExpression(text: string, roller: Roller, name?: string): Outcome {
  const dice = tidyDice(text);
  let everyFace = true;
  const watched: Roller = {
    ...roller,
    roll(group, purpose) {
      const thrown = roller.roll(group, purpose);
      everyFace &&= thrown.dice.length >= group.count;
      return thrown;
    },
  };
  const rolled = rollDice(text, watched, name ?? dice);
  // A total read off the table has no faces, and showing only the other dice would mislead.
  const faces = everyFace ? rolled.dice : [];
  const listed = faces.slice(0, MOST_DICE_LISTED).map(({ value, kept }) => (kept ? `${value}` : `(${value})`));
  const only = faces.length === 1 ? faces[0]?.value : undefined;
  return {
    label: name ? `${name}, ${dice}` : dice,
    verdict: `${rolled.total}`,
    facts: [{ type: "total", total: rolled.total, dice }],
    notes: [
      ...(listed.length && only !== rolled.total
        ? [`Dice: ${listed.join(", ")}${faces.length > listed.length ? ", …" : ""}`]
        : []),
      ...(rolled.divisions ?? []).map(divisionText),
    ],
    roll: shownRoll({ total: only ?? rolled.total, dice: faces }),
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
