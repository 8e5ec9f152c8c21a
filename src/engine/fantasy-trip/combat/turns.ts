import { type Action, copyOf, type Outcome } from "../../core/action.ts";
import type { Character, Effect } from "../sheet/character.ts";
import { currentST, reactionsOf, vitality } from "../sheet/derived.ts";
import { endEffects, endedText } from "../sheet/effects.ts";
import { pay, paymentNotes, spendable } from "../sheet/pools.ts";

const SECONDS_A_TURN = 5;

const NEW_TURN = { hitsThisTurn: 0, freeActionUsed: false, struckFree: undefined };

/** Begins a turn. A kept spell ends unless it can be paid for with `reserve` ST left over. */
function beginTurn(character: Character, reserve: number): Outcome {
  // Reeling lasts into the next turn only if this turn's hits caused it.
  if (character.hitsThisTurn < reactionsOf(character).reels) character.reeling = false;
  Object.assign(character, NEW_TURN, { turnsPassed: character.turnsPassed + 1 });
  const notes = endEffects(character, ({ turns }) => turns === 1).map(endedText);
  for (const effect of character.effects) {
    const { name, upkeep, fromStaff } = effect;
    if (effect.turns) effect.turns--;
    const affordable = vitality(character) === "conscious" ? spendable(character, fromStaff) - reserve : 0;
    if (upkeep > affordable) notes.push(...endEffects(character, (each) => each === effect).map(endedText));
    else if (upkeep) notes.push(`${name}: ${paymentNotes(pay(character, upkeep, fromStaff)).join(", ")}`);
  }
  const label = `Turn ${character.turnsPassed + 1}`;
  return notes.length ? { label, verdict: `ST ${currentST(character).value}`, notes } : { label };
}

export const nextTurn: Action<Character> = (character) => beginTurn(character, 0);

/** The next turn, letting go of any spell that would take the last ST. */
export const nextTurnAwake: Action<Character> = (character) => beginTurn(character, 1);

export function upkeepKnocksOut(character: Character): boolean {
  const staysConscious = (reserve: number) => {
    const trial = copyOf(character);
    beginTurn(trial, reserve);
    return vitality(trial) === "conscious";
  };
  return character.effects.some(({ upkeep }) => upkeep > 0) && !staysConscious(0) && staysConscious(1);
}

/** Lets the kept spells go, and runs down the effects that are counted in turns. */
export function endFight(character: Character, seconds: number): Effect[] {
  Object.assign(character, NEW_TURN, { turnsPassed: 0, reeling: false, fallen: false });
  const passed = Math.floor(seconds / SECONDS_A_TURN);
  const ended = endEffects(character, ({ upkeep, turns }) => upkeep > 0 || (turns > 0 && turns <= passed));
  for (const effect of character.effects) if (effect.turns) effect.turns -= passed;
  return ended;
}
