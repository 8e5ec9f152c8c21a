import { fill } from "../../core/fields.ts";
import { plural } from "../../core/words.ts";
import { listedSpell } from "../content/lessons.ts";
import { SHIFTS } from "../content/vocabulary.ts";
import type { Traits } from "../content/working.ts";
import { isNamed } from "./abilities.ts";
import type { Character, Effect } from "./character.ts";

/** An effect that was stored with no traits, or typed in by hand, is still a ward or a flesh spell by its name. */
export function traitsIn({ name, traits }: Effect): Traits {
  if (traits) return traits;
  const { warded, family } = listedSpell(name)?.[1]?.impacts[0] ?? {};
  return { warded, family };
}

export function newEffect(name: string, id: string): Effect {
  const shifts = { ...fill(SHIFTS, () => 0), stops: listedSpell(name)?.[1]?.impacts[0]?.stops ?? 0 };
  return { id, name, shifts, upkeep: 0, fromStaff: false, onSelf: true, turns: 0 };
}

/** Returns the effects that it ends. */
export function endEffects(character: Character, ends: (effect: Effect) => boolean): Effect[] {
  const ended = character.effects.filter(ends);
  character.effects = character.effects.filter((effect) => !ended.includes(effect));
  return ended;
}

export const endedText = ({ name, creature }: Effect): string =>
  creature ? `${creature.name} is gone` : `${name} ends`;

/** Returns the effects that it replaces: on oneself, those of the same name or family. */
export function addEffect(character: Character, effect: Effect): Effect[] {
  const { family } = traitsIn(effect);
  const alike = (other: Effect) => isNamed(other, effect.name) || (!!family && traitsIn(other).family === family);
  const ended = endEffects(character, (each) => effect.onSelf && each.onSelf && alike(each));
  character.effects.push(effect);
  return ended;
}

export const effectText = ({ name, upkeep, onSelf, turns, creature }: Effect): string =>
  [name, !onSelf && !creature && "elsewhere", upkeep && `${upkeep} ST a turn`, turns && plural(turns, "turn")]
    .filter(Boolean)
    .join(", ");
