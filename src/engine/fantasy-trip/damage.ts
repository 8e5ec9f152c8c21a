import type { Action } from "../action/action.ts";
import { signed, totalOf } from "../figure.ts";
import type { Character } from "./character.ts";
import { currentST, protections, reactionsOf, reelingText, vitality } from "./derived.ts";
import { hasSpellShield } from "./effects.ts";
import { watchVitality } from "./pools.ts";

export const BLOWS = {
  weapon: { name: "Weapon or spell", about: "All armour stops it" },
  occult: { name: "Staff1 or Staff2", about: "Armour or Spell Shield stops it" },
  piercing: { name: "Staff3 or Staff4", about: "Only magical protection stops it" },
  utter: { name: "Staff5", about: "Only Spell Shield stops it" },
  direct: { name: "Past armour", about: "Nothing stops it" },
};

export type BlowKind = keyof typeof BLOWS;

export interface Blow {
  amount: number;
  kind: BlowKind;
  fromFront: boolean;
}

/** The hits that get through, and the sum that shows it. */
export function harmFrom(character: Character, { amount, kind, fromFront }: Blow): { hits: number; working: string } {
  const occult = kind !== "weapon" && kind !== "direct";
  if (occult && hasSpellShield(character)) return { hits: 0, working: "Spell Shield stops it all" };
  const terms = kind === "utter" || kind === "direct" ? [] : protections(character, fromFront, kind === "piercing");
  const hits = Math.max(0, amount - totalOf(terms.map(([, stops]) => stops)));
  const sum = terms.map(([source, stops]) => `${signed(-stops)} ${source}`).join(" ");
  return { hits, working: sum ? `${amount} ${sum} = ${hits}` : `Nothing stops the ${amount}` };
}

export const takeDamage =
  (blow: Blow): Action<Character> =>
  (character) => {
    const { hits, working } = harmFrom(character, blow);
    const { reels, falls } = reactionsOf(character);
    const before = character.hitsThisTurn;
    const [collapse, ...ended] = watchVitality(character, () => {
      character.wounds += hits;
      character.hitsThisTurn += hits;
    });
    const reaches = (threshold: number) => before < threshold && before + hits >= threshold;
    const notes = [working, ...ended];
    if (before && hits) notes.push(`${before + hits} hits this turn`);
    if (reaches(reels)) {
      character.reeling = true;
      if (vitality(character) === "conscious") notes.push(reelingText(character));
    }
    if (reaches(falls)) character.fallen = true;
    const ending = collapse ?? (reaches(falls) ? "You fall" : `ST ${currentST(character).value}`);
    return {
      label: `Took a blow of ${blow.amount}`,
      verdict: hits ? `${hits} taken · ${ending}` : "No harm",
      tone: collapse ? "awful" : hits ? "bad" : "good",
      notes,
    };
  };
