import { fill } from "../../core/fields.ts";
import { plural } from "../../core/words.ts";
import { SHIFTS } from "../content/vocabulary.ts";
import { isNamed } from "./abilities.ts";
import type { Character, Effect } from "./character.ts";
import { effectsOn } from "./derived.ts";

/** The spells that turn flesh to armour, and the hits that they stop. */
export const FLESH_SPELLS = { "Stone Flesh": 4, "Iron Flesh": 6 };
export const SPELL_SHIELD = "Spell Shield";

const fleshStops = (effect: { name: string }) =>
  Object.entries(FLESH_SPELLS).find(([name]) => isNamed(effect, name))?.[1] ?? 0;

export function newEffect(name: string, id: string): Effect {
  const shifts = { ...fill(SHIFTS, () => 0), stops: fleshStops({ name }) };
  return { id, name, shifts, upkeep: 0, fromStaff: false, onSelf: true, turns: 0 };
}

/** Returns the effects that it ends. */
export function endEffects(character: Character, ends: (effect: Effect) => boolean): Effect[] {
  const ended = character.effects.filter(ends);
  character.effects = character.effects.filter((effect) => !ended.includes(effect));
  return ended;
}

export const endedText = ({ name }: Effect): string => `${name} ends`;

/** Returns the effects that it replaces: on oneself, one of the same name, or the other of Stone and Iron Flesh. */
export function addEffect(character: Character, effect: Effect): Effect[] {
  const alike = (other: Effect) => isNamed(other, effect.name) || (fleshStops(other) > 0 && fleshStops(effect) > 0);
  const ended = endEffects(character, (each) => effect.onSelf && each.onSelf && alike(each));
  character.effects.push(effect);
  return ended;
}

export const hasSpellShield = (character: Character): boolean =>
  effectsOn(character).some((effect) => isNamed(effect, SPELL_SHIELD));

export const effectText = ({ name, upkeep, onSelf, turns }: Effect): string =>
  [name, !onSelf && "elsewhere", upkeep && `${upkeep} ST a turn`, turns && plural(turns, "turn")]
    .filter(Boolean)
    .join(", ");
