import { type Action, Refusal } from "../../action/action.ts";
import { type Roller, rollTotal } from "../../dice/roll.ts";
import { plural, WEEK } from "../../words.ts";
import type { Character } from "../character.ts";
import { percentileText } from "../rolls.ts";
import { afterGain, capOf, type Learned, learnedOf, titleOf } from "./learning.ts";

export const tickedOf = (character: Character): Learned[] => learnedOf(character).filter(({ ticked }) => ticked);

/** The highest D100 that improves it, or 0 where a cap leaves nothing to gain. */
export const improvesOn = (character: Character, learned: Learned): number =>
  afterGain(learned.chance, capOf(character, learned)?.value) > learned.chance ? Math.max(0, 100 - learned.chance) : 0;

/** The highest D20 that raises POW. */
export const powGainOn = ({ characteristics }: Character): number => Math.max(0, 25 - characteristics.POW);

interface Result {
  gained: boolean;
  /** "The working: what came of it" */
  note: string;
}

function checkExperience(character: Character, learned: Learned, roller: Roller): Result {
  const { chance } = learned;
  const [title, cap, needed] = [titleOf(learned), capOf(character, learned), improvesOn(character, learned)];
  learned.ticked = false;
  if (!needed) return { gained: false, note: `${title}, at its cap: stays ${chance}%` };
  const roll = rollTotal(roller, 1, 100, `${title} improves on ${needed} or less`);
  const gained = roll <= needed;
  if (gained) learned.chance = afterGain(chance, cap?.value);
  const stopped = gained && learned.chance === cap?.value ? ", now at its cap" : "";
  const result = gained ? `${chance}% → ${learned.chance}%` : `stays ${chance}%`;
  return { gained, note: `${title}, rolled ${percentileText(roll)}, needed ${needed}${stopped}: ${result}` };
}

function checkPow(character: Character, roller: Roller): Result {
  const { POW } = character.characteristics;
  const needed = powGainOn(character);
  character.powGainEarned = false;
  if (!needed) return { gained: false, note: `POW, at its cap: stays ${POW}` };
  const roll = rollTotal(roller, 1, 20, `POW rises on ${needed} or less`);
  const working = `POW, rolled ${roll}, needed ${needed}`;
  if (roll > needed) return { gained: false, note: `${working}: stays ${POW}` };
  // The point is written down now and held back by an effect, so that it arrives however the week is spent.
  character.characteristics.POW++;
  character.effects.push({
    id: roller.newId(),
    name: "The wait for new POW",
    level: 0,
    modifiers: [{ stat: "POW", amount: -1 }],
    note: "A point gained by experience comes after a week.",
    secondsLeft: WEEK,
  });
  return { gained: true, note: `${working}: ${POW} → ${POW + 1} in a week` };
}

/** Rolls every experience check, and the POW gain if it was earned. It clears the ticks. */
export const endAdventure: Action<Character> = (character, roller) => {
  const results = tickedOf(character).map((learned) => checkExperience(character, learned, roller));
  if (character.powGainEarned) results.push(checkPow(character, roller));
  if (results.length === 0) throw new Refusal("Nothing is ticked, so there is nothing to roll.");
  const gains = results.filter(({ gained }) => gained).length;
  return {
    label: "Ended the adventure",
    verdict: gains ? plural(gains, "gain") : "No gains",
    tone: gains ? "good" : "plain",
    notes: results.map(({ note }) => note),
  };
};
