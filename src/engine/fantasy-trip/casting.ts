import { type Action, byId } from "../action/action.ts";
import { highestLevel } from "./abilities.ts";
import { type Aim, actingFault, aimAtFoe, attempt, missileRange, namingFaults, plainAim, thrownRange } from "./aim.ts";
import { HIT_NAMES } from "./attack.ts";
import { figuresOf } from "./base-game.ts";
import type { Character, Lesson } from "./character.ts";
import { vitality } from "./derived.ts";
import { addEffect, newEffect } from "./effects.ts";
import { isNeverOnCaster, levelIn } from "./lessons.ts";
import { pay, spendable } from "./pools.ts";
import type { Result } from "./rolls.ts";
import { staffText } from "./staff.ts";
import { type Damage, rollDamage } from "./weapon-damage.ts";

export interface Casting {
  /** The ST put in, where the spell leaves a choice. */
  power?: number;
  fromStaff?: boolean;
  /** For a spell that is kept up: it is on the caster. */
  onSelf?: boolean;
  /** The distance of a thrown spell. */
  hexes?: number;
}

export const isMissileSpell = ({ missile }: Lesson): boolean => missile !== undefined;

export const castingCost = (spell: Lesson, { power = 1 }: Casting): number =>
  isMissileSpell(spell) ? power : Math.max(spell.cost ?? 0, spell.variable ? power : 0);

export const missileDamage = ({ missile = 0 }: Lesson, power: number): Damage => ({
  dice: power,
  adds: missile * power,
  least: power,
});

export const castingAim = (character: Character, spell: Lesson, { hexes = 0 }: Casting = {}): Aim =>
  isMissileSpell(spell) ? aimAtFoe(character, missileRange(character)) : plainAim(character, thrownRange(hexes));

export function castingFault(character: Character, spell: Lesson, casting: Casting): string | undefined {
  const [cost, left] = [castingCost(spell, casting), spendable(character, !!casting.fromStaff)];
  const short = `It takes ${cost} ST and you have ${left}. Casting cannot take ST below 0.`;
  return actingFault(character) ?? (cost > left ? short : undefined);
}

/** The Staff spell replaces a lost staff, and ManaStaff then gives it room. */
function enchantStaff(character: Character, spell: Lesson): string[] {
  const before = character.staff;
  if (before === "lost" && levelIn(spell, "Staff")) {
    character.staff = highestLevel(character, "ManaStaff") ? "new" : "whole";
  } else if (before === "new" && levelIn(spell, "ManaStaff")) {
    character.staff = "whole";
  }
  return character.staff === before ? [] : [`You have a ${staffText(character)}`];
}

const VERDICTS: Record<Result, string> = {
  triple: "Triple effect",
  double: "Double effect",
  success: "It works",
  failure: "It fails",
  fumble: "Fails at full cost",
  disaster: "Fails, and you fall",
};

const rollCasting =
  (spellId: string, casting: Casting): Action<Character> =>
  (character, roller) => {
    const spell = byId(character.abilities, spellId);
    const { name, upkeep } = spell;
    const { fromStaff = false } = casting;
    const onSelf = (casting.onSelf ?? true) && !isNeverOnCaster(spell);
    const cost = castingCost(spell, casting);
    const { result, outcome, times } = attempt(character, roller, name, castingAim(character, spell, casting));
    const fizzled = result === "failure" && !isMissileSpell(spell);
    const notes = pay(character, fizzled ? Math.min(figuresOf(character).failedSpellST, cost) : cost, fromStaff);
    if (result === "disaster") character.fallen = true;

    if (times && isMissileSpell(spell)) {
      const { hits, working } = rollDamage(roller, name, missileDamage(spell, cost), times);
      return { ...outcome, verdict: `${HIT_NAMES[result]} · ${hits} damage`, notes: [working, ...notes] };
    }
    if (times) notes.push(...enchantStaff(character, spell));
    if (times && upkeep && vitality(character) !== "conscious") notes.push("You cannot keep it up");
    else if (times && upkeep) {
      const replaced = addEffect(character, { ...newEffect(name, roller.newId()), upkeep, fromStaff, onSelf });
      notes.push(`${upkeep} ST a turn to keep up`, ...replaced.map((note) => `The earlier ${note}`));
    }
    return { ...outcome, verdict: VERDICTS[result], notes };
  };

export const cast = (spellId: string, casting: Casting = {}): Action<Character> =>
  namingFaults(rollCasting(spellId, casting));
