import type { Action, Outcome } from "../../core/action.ts";
import { signed, type Term, totalOf } from "../../core/figure.ts";
import { applicable } from "../../core/words.ts";
import type { BlowKind } from "../content/blows.ts";
import type { Character } from "../sheet/character.ts";
import { currentST, protections, reactionsOf, reelingText, vitality } from "../sheet/derived.ts";
import { endedText, hasSpellShield } from "../sheet/effects.ts";
import { type VitalityChange, vitalityText, watchVitality } from "../sheet/pools.ts";

export interface Blow {
  amount: number;
  kind: BlowKind;
  fromFront: boolean;
}

export interface Harm {
  amount: number;
  /** What stood in the blow's way, and the hits that each could stop. */
  stoppedBy: Term[] | "spellShield";
  /** What got through. */
  hits: number;
}

export function harmFrom(character: Character, { amount, kind, fromFront }: Blow): Harm {
  const occult = kind !== "weapon" && kind !== "direct";
  if (occult && hasSpellShield(character)) return { amount, stoppedBy: "spellShield", hits: 0 };
  const stoppedBy = kind === "utter" || kind === "direct" ? [] : protections(character, fromFront, kind === "piercing");
  return { amount, stoppedBy, hits: Math.max(0, amount - totalOf(stoppedBy.map(([, stops]) => stops))) };
}

export function harmWorking({ amount, stoppedBy, hits }: Harm): string {
  if (stoppedBy === "spellShield") return "Spell Shield stops it all";
  const sum = stoppedBy.map(([source, stops]) => `${signed(-stops)} ${source}`).join(" ");
  return sum ? `${amount} ${sum} = ${hits}` : `Nothing stops the ${amount}`;
}

export interface DamageResult extends Harm {
  /** The hits taken this turn, with these. */
  hitsThisTurn: number;
  /** Whether this was the blow that left them reeling, and that knocked them down. */
  reeled: boolean;
  fell: boolean;
  collapse?: VitalityChange;
}

export function resolveDamage(character: Character, blow: Blow): DamageResult {
  const harm = harmFrom(character, blow);
  const { reels, falls } = reactionsOf(character);
  const before = character.hitsThisTurn;
  const collapse = watchVitality(character, () => {
    character.wounds += harm.hits;
    character.hitsThisTurn += harm.hits;
  });
  const { hitsThisTurn } = character;
  const reaches = (threshold: number) => before < threshold && hitsThisTurn >= threshold;
  const [reeled, fell] = [reaches(reels), reaches(falls)];
  if (reeled) character.reeling = true;
  if (fell) character.fallen = true;
  return { ...harm, hitsThisTurn, reeled, fell, collapse };
}

function damageOutcome(after: Character, result: DamageResult): Outcome {
  const { amount, hits, hitsThisTurn, reeled, fell, collapse } = result;
  const ending = collapse ? vitalityText(collapse) : fell ? "You fall" : `ST ${currentST(after).value}`;
  return {
    label: `Took a blow of ${amount}`,
    verdict: hits ? `${hits} taken · ${ending}` : "No harm",
    tone: collapse ? "awful" : hits ? "bad" : "good",
    notes: applicable([
      harmWorking(result),
      ...(collapse?.ended.map(endedText) ?? []),
      hits && hitsThisTurn > hits && `${hitsThisTurn} hits this turn`,
      reeled && vitality(after) === "conscious" && reelingText(after),
    ]),
  };
}

export const takeDamage =
  (blow: Blow): Action<Character> =>
  (character) =>
    damageOutcome(character, resolveDamage(character, blow));
