import { type Action, Refusal } from "../action/action.ts";
import { DAY, durationText, MINUTE, plural } from "../words.ts";
import type { Character, Effect } from "./character.ts";
import { burdenOf, currentST, fullST, reactionsOf, vitality } from "./derived.ts";
import { pay, spendable, watchVitality } from "./pools.ts";
import { capacity, chargeOf, FATIGUE_PER_CHARGE } from "./staff.ts";

/** Seconds of rest for each point. */
export const RECOVERY = { fatigue: 15 * MINUTE, wounds: 2 * DAY };
const TIRING_MARCH = 10 * MINUTE;

function endEffects(character: Character, ends: (effect: Effect) => boolean): string[] {
  const ended = character.effects.filter(ends);
  character.effects = character.effects.filter((effect) => !ended.includes(effect));
  return ended.map(({ name }) => `${name} ends`);
}

export const nextTurn: Action<Character> = (character) => {
  // Reeling from this turn's hits lasts into the next; from an earlier turn's, it has had its action.
  if (character.hitsThisTurn < reactionsOf(character).reels) character.reeling = false;
  Object.assign(character, { turnsPassed: character.turnsPassed + 1, hitsThisTurn: 0, freeActionUsed: false });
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

/** Minutes outlast anything that is counted in turns. */
function endFight(character: Character): string[] {
  Object.assign(character, { turnsPassed: 0, hitsThisTurn: 0, freeActionUsed: false, reeling: false, fallen: false });
  return endEffects(character, ({ upkeep, turns }) => upkeep + turns > 0);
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
    const notes = endFight(character);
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
    const ended = endFight(character);
    const tiring = burdenOf(character)?.tiring ? Math.floor(seconds / TIRING_MARCH) : 0;
    const notes = pay(character, Math.min(tiring, spendable(character, false)), false);
    const verdict = `ST ${currentST(character).value} of ${fullST(character)}`;
    return { label: `Marched ${durationText(seconds)}`, verdict, notes: [...notes, ...ended] };
  };

/** The fatigue that would fill the staff. */
export const fatigueToFill = (character: Character): number =>
  (capacity(character) - chargeOf(character)) * FATIGUE_PER_CHARGE;

/** The rest that it takes to fill the staff and end with no fatigue. */
export const secondsToFill = (character: Character): number =>
  (fatigueToFill(character) + character.fatigue) * RECOVERY.fatigue - character.rested.fatigue;

export const fillStaff: Action<Character> = (character, roller) => {
  if (fullST(character) - character.wounds < FATIGUE_PER_CHARGE) {
    throw new Refusal(`Recharging takes ${FATIGUE_PER_CHARGE} ST at a time. Heal first.`);
  }
  const seconds = secondsToFill(character);
  character.fatigue += fatigueToFill(character);
  character.charge = capacity(character);
  const { notes } = rest(seconds)(character, roller);
  return { label: `Filled the staff in ${durationText(seconds)}`, verdict: `Staff at ${character.charge}`, notes };
};
