import { keysOf } from "../../core/fields.ts";
import { DAY, HOUR, MINUTE, WEEK } from "../../core/words.ts";
import { numberIn } from "../../reading/own-text.ts";
import { type BaseFigureName, leastFor, USUAL } from "../content/base-game.ts";
import { MOST } from "../content/schemas.ts";
import { ABILITY_KINDS, TIERS } from "../content/vocabulary.ts";
import type { Character } from "../sheet/character.ts";
import { fullST } from "../sheet/derived.ts";
import { setBaseFigure } from "../sheet/rulings.ts";

const TOTALS = {
  tripleTo: "Triple",
  doubleTo: "Double",
  succeedsTo: "Sure success",
  failsFrom: "Sure failure",
  fumbleFrom: "Drop",
  disasterFrom: "Break",
};
const TIMES = {
  fatigueMinutes: "Rest for 1 fatigue",
  woundHours: "Rest for 1 wound",
  marchMinutes: "Tiring march for 1 fatigue",
};
const UNITS = { week: WEEK, day: DAY, hour: HOUR, minute: MINUTE };

/** Reads a table's rulings from the three sections of Familiar's own text that show them. */
export function readRulings(sheet: Character, condition: string, rules: string[], experience: string): void {
  const set = (name: BaseFigureName, value?: number) =>
    setBaseFigure(sheet, name, Math.min(MOST, Math.max(leastFor(name), Math.round(value ?? USUAL[name]))));
  const rule = (title: string) =>
    rules.find((each) => each.toLowerCase().startsWith(title.toLowerCase()))?.slice(title.length);
  const size = fullST(sheet) >= USUAL.fromST3 ? 3 : fullST(sheet) >= USUAL.fromST2 ? 2 : 1;
  set(`reels${size}`, numberIn(condition, /(\d{1,3}) to reel/i));
  set(`falls${size}`, numberIn(condition, /(\d{1,3}) to fall/i));
  set("reelingDX", numberIn(condition, /reel \(-(\d{1,3})/i));
  set("weakAt", numberIn(condition, /At ST (\d{1,3}) or/i));
  set("weakDX", numberIn(condition, /or less -(\d{1,3})/i));
  set("failedSpellST", numberIn(rule("A failed spell") ?? "", /(\d+)/));
  for (const name of keysOf(TOTALS)) {
    const text = rule(TOTALS[name]);
    if (text) set(name, numberIn(text, /(\d+) on/) ?? (/never/i.test(text) === name.endsWith("To") ? 0 : 19));
  }
  for (const name of keysOf(TIMES)) {
    const text = rule(TIMES[name]);
    const seconds = keysOf(UNITS).map(
      (unit) => (numberIn(text ?? "", new RegExp(`(\\d{1,6}) ${unit}`, "i")) ?? 0) * UNITS[unit],
    );
    if (text) set(name, seconds.reduce((sum, each) => sum + each) / (name === "woundHours" ? HOUR : MINUTE));
  }
  for (const kind of ABILITY_KINDS) {
    sheet.rulings.tiers[kind] =
      TIERS.find((tier) => experience.toLowerCase().includes(`${kind}s ${tier}`)) ?? "standard";
  }
}
