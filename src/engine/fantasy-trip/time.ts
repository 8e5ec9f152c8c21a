import { type Action, Refusal } from "../action/action.ts";
import { clamp } from "../figure.ts";
import { DAY, durationText, MINUTE, plural } from "../words.ts";
import type { Character } from "./character.ts";
import { burdenOf, currentST, fullST, reactionsOf, vitality } from "./derived.ts";
import { endEffects } from "./effects.ts";
import { pay, spendable, watchVitality } from "./pools.ts";
import { capacity, chargeOf, FATIGUE_PER_CHARGE, refuseDropped } from "./staff.ts";

/** Seconds of rest for each point. */
export const RECOVERY = { fatigue: 15 * MINUTE, wounds: 2 * DAY };
const TIRING_MARCH = 10 * MINUTE;
const SECONDS_A_TURN = 5;

const NEW_TURN = { hitsThisTurn: 0, freeActionUsed: false, struckFree: undefined };

export const nextTurn: Action<Character> = (character) => {
  // Reeling from this turn's hits lasts into the next; from an earlier turn's, it has had its action.
  if (character.hitsThisTurn < reactionsOf(character).reels) character.reeling = false;
  Object.assign(character, NEW_TURN, { turnsPassed: character.turnsPassed + 1 });
  const notes = endEffects(character, ({ turns }) => turns === 1);
  for (const effect of character.effects) {
    const { name, upkeep, fromStaff } = effect;
    if (effect.turns) effect.turns--;
    const affordable = vitality(character) === "conscious" ? spendable(character, fromStaff) : 0;
    if (upkeep > affordable) notes.push(...endEffects(character, (each) => each === effect));
    else if (upkeep) notes.push(`${name}: ${pay(character, upkeep, fromStaff).join(", ")}`);
  }
  const label = `Turn ${character.turnsPassed + 1}`;
  return notes.length ? { label, verdict: `ST ${currentST(character).value}`, notes } : { label };
};

/** Lets the kept spells go, and runs down the effects that are counted in turns. */
function endFight(character: Character, seconds: number): string[] {
  Object.assign(character, NEW_TURN, { turnsPassed: 0, reeling: false, fallen: false });
  const passed = Math.floor(seconds / SECONDS_A_TURN);
  const ended = endEffects(character, ({ upkeep, turns }) => upkeep > 0 || (turns > 0 && turns <= passed));
  for (const effect of character.effects) if (effect.turns) effect.turns -= passed;
  return ended;
}

function recover(character: Character, pool: keyof typeof RECOVERY, seconds: number): number {
  const rested = character.rested[pool] + seconds;
  const points = Math.min(character[pool], Math.floor(rested / RECOVERY[pool]));
  character[pool] -= points;
  character.rested[pool] = character[pool] ? rested % RECOVERY[pool] : 0;
  return points;
}

export const rest =
  (seconds: number): Action<Character> =>
  (character) => {
    const notes = endFight(character, seconds);
    if (seconds >= RECOVERY.fatigue) delete character.marched;
    const woke = watchVitality(character, () => {
      const [fatigue, wounds] = [recover(character, "fatigue", seconds), recover(character, "wounds", seconds)];
      if (wounds) notes.unshift(`${plural(wounds, "wound")} healed`);
      if (fatigue) notes.unshift(`${fatigue} fatigue gone`);
    });
    const verdict = `ST ${currentST(character).value} of ${fullST(character)}`;
    return { label: `Rested ${durationText(seconds)}`, verdict, notes: [...notes, ...woke] };
  };

/** Walking under a heavy load, until the time is up or the walker drops. */
export const march =
  (seconds: number): Action<Character> =>
  (character) => {
    const { marched = 0 } = character;
    const tiring = burdenOf(character)?.tiring;
    const walked = tiring ? clamp(spendable(character, false) * TIRING_MARCH - marched, 0, seconds) : seconds;
    const ended = endFight(character, walked);
    const laden = marched + (tiring ? walked : 0);
    character.marched = laden % TIRING_MARCH;
    const notes = pay(character, Math.floor(laden / TIRING_MARCH), false);
    if (walked < seconds) notes.push(`You last ${durationText(walked)}`);
    const verdict = `ST ${currentST(character).value} of ${fullST(character)}`;
    return { label: `Marched ${durationText(walked)}`, verdict, notes: [...notes, ...ended] };
  };

/** The fatigue that would fill the staff. */
export const fatigueToFill = (character: Character): number =>
  (capacity(character) - chargeOf(character)) * FATIGUE_PER_CHARGE;

/** The rest that it takes to fill the staff and end with no fatigue. */
export const secondsToFill = (character: Character): number =>
  (fatigueToFill(character) + character.fatigue) * RECOVERY.fatigue - character.rested.fatigue;

export const fillStaff: Action<Character> = (character, roller) => {
  refuseDropped(character);
  if (fullST(character) - character.wounds < FATIGUE_PER_CHARGE) {
    throw new Refusal(`Recharging takes ${FATIGUE_PER_CHARGE} ST at a time. Heal first.`);
  }
  const seconds = secondsToFill(character);
  // Each point's fatigue is rested off before the next goes in, so it never piles up.
  character.charge = capacity(character);
  const { notes } = rest(seconds)(character, roller);
  return { label: `Filled the staff in ${durationText(seconds)}`, verdict: `Staff at ${character.charge}`, notes };
};
