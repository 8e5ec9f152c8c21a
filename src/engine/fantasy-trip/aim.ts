import type { Action } from "../action/action.ts";
import type { Roller } from "../dice/roll.ts";
import type { Figure, Term } from "../figure.ts";
import { applicable } from "../words.ts";
import { figuresOf } from "./base-game.ts";
import type { Character } from "./character.ts";
import { adjusted, adjustedDX, vitality } from "./derived.ts";
import { MULTIPLIERS, rollTest, type Test, USUAL_DICE } from "./rolls.ts";
import type { Situation } from "./vocabulary.ts";

export const SITUATION_NAMES: Record<Situation, string> = {
  defended: "Defends or dodges",
  side: "From the side",
  rear: "From behind, or foe down",
  handToHand: "Hand-to-hand",
  charging: "Pole charge",
  set: "Set against a charge",
};

const OPPOSITES: Partial<Record<Situation, Situation>> = {
  side: "rear",
  rear: "side",
  charging: "set",
  set: "charging",
};

export const toggleSituation =
  (id: Situation): Action<Character> =>
  ({ situations }) => {
    situations[id] = !situations[id];
    const opposite = OPPOSITES[id];
    if (opposite) situations[opposite] = false;
    return { label: `${SITUATION_NAMES[id]}: ${situations[id] ? "yes" : "no"}` };
  };

/** A test against adjusted DX, with its working. */
export interface Aim extends Test {
  figure: Figure;
}

export function plainAim(character: Character, ...terms: Term[]): Aim {
  const figure = adjusted(adjustedDX(character), ...terms);
  return { dice: USUAL_DICE, target: figure.value, figure, figures: figuresOf(character) };
}

/** An aim at a foe, whose facing and defence count. */
export function aimAtFoe(character: Character, ...terms: Term[]): Aim {
  const { side, rear, defended } = character.situations;
  const facing: Term = rear ? [SITUATION_NAMES.rear, 4] : [SITUATION_NAMES.side, side ? 2 : 0];
  return { ...plainAim(character, facing, ...terms), dice: USUAL_DICE + +defended, defended };
}

export const missileRange = ({ megahexes }: Character): Term => [
  `${megahexes} megahexes away`,
  -Math.max(0, Math.ceil((megahexes - 2) / 2)),
];

export const thrownRange = (hexes: number): Term => ["Thrown", -hexes];

export function actingFault(character: Character): string | undefined {
  const state = vitality(character);
  if (state !== "conscious") return `You are ${state}, and cannot act.`;
  return character.fallen ? "You have fallen, and have not stood up." : undefined;
}

/** An action that goes ahead whatever rules it breaks, and names them. */
export const namingFaults =
  (action: Action<Character>, otherFault?: (character: Character) => string | undefined): Action<Character> =>
  (character, roller) => {
    const faults = applicable([actingFault(character), otherFault?.(character)]);
    const outcome = action(character, roller);
    return { ...outcome, notes: [...faults.map((fault) => `Allowed anyway: ${fault}`), ...(outcome.notes ?? [])] };
  };

/** Rolls an action, which ends any reeling unless it is `free`. `times` multiplies its effect, and is 0 for a miss. */
export function attempt(character: Character, roller: Roller, name: string, aim: Aim, free = false) {
  const rolled = rollTest(roller, name, aim);
  if (!free) character.reeling = false;
  return { ...rolled, times: MULTIPLIERS[rolled.result] ?? 0 };
}
