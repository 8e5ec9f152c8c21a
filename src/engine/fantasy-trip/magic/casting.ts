import { type Action, byId, type Outcome } from "../../core/action.ts";
import type { Roller } from "../../dice/roll.ts";
import {
  type Aim,
  type Attempt,
  actingFault,
  aimAtFoe,
  attempt,
  attemptOutcome,
  hitOutcome,
  missileRange,
  plainAim,
  thrownRange,
} from "../combat/aim.ts";
import { type Damage, damageWorking, type RolledDamage, reportDealt, rollDamage } from "../combat/weapon-damage.ts";
import { figuresOf } from "../content/base-game.ts";
import { isNeverOnCaster, levelIn } from "../content/lessons.ts";
import type { Lesson } from "../content/schemas.ts";
import { highestLevel, listed } from "../sheet/abilities.ts";
import type { Ability, Character, Effect } from "../sheet/character.ts";
import { vitality } from "../sheet/derived.ts";
import { addEffect, endedText, newEffect } from "../sheet/effects.ts";
import { type Payment, pay, paymentNotes, spendable } from "../sheet/pools.ts";
import type { TestResult } from "../sheet/rolls.ts";
import { type StaffSize, sizeText, staffSize } from "../sheet/staff.ts";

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

/** The Staff spell replaces a lost staff, and ManaStaff then gives it room. Returns the staff if it changed. */
function enchantStaff(character: Character, spell: Lesson): StaffSize | undefined {
  const before = character.staff;
  if (before === "lost" && levelIn(spell, "Staff")) {
    character.staff = highestLevel(character, "ManaStaff") ? "new" : "whole";
  } else if (before === "new" && levelIn(spell, "ManaStaff")) {
    character.staff = "whole";
  }
  return character.staff === before ? undefined : staffSize(character);
}

const VERDICTS: Record<TestResult, string> = {
  triple: "Triple effect",
  double: "Double effect",
  success: "It works",
  failure: "It fails",
  fumble: "Fails at full cost",
  disaster: "Fails, and you fall",
};

export interface CastingResult {
  attempt: Attempt;
  payment: Payment;
  /** For a missile spell that hit. */
  damage?: RolledDamage;
  /** The staff that the spell made, or gave room to. */
  staff?: StaffSize;
  /** For a spell that needs keeping up: its effect and those that it replaced, or `lost` if the caster passed out. */
  kept?: { effect: Effect; replaced: Effect[] } | "lost";
}

export function resolveCasting(
  character: Character,
  roller: Roller,
  spellId: string,
  casting: Casting = {},
): CastingResult {
  const spell = byId(character.abilities, spellId);
  const { name, upkeep } = spell;
  const { fromStaff = false } = casting;
  const cost = castingCost(spell, casting);
  const made = attempt(character, roller, name, castingAim(character, spell, casting));
  const fizzled = made.result === "failure" && !isMissileSpell(spell);
  const payment = pay(character, fizzled ? Math.min(figuresOf(character).failedSpellST, cost) : cost, fromStaff);
  roller.report?.({ type: "spell", name, cost: payment.charge + payment.fatigue, worked: made.times > 0 });
  const paid = { attempt: made, payment };
  if (made.result === "disaster") character.fallen = true;
  if (!made.times) return paid;
  if (isMissileSpell(spell)) {
    const damage = rollDamage(roller, name, missileDamage(spell, cost), made.times);
    reportDealt(roller, damage);
    return { ...paid, damage };
  }

  const worked = { ...paid, staff: enchantStaff(character, spell) };
  if (!upkeep) return worked;
  if (vitality(character) !== "conscious") return { ...worked, kept: "lost" };
  const onSelf = (casting.onSelf ?? true) && !isNeverOnCaster(spell);
  const effect = { ...newEffect(name, roller.newId()), upkeep, fromStaff, onSelf };
  return { ...worked, kept: { effect, replaced: addEffect(character, effect) } };
}

function castingOutcome({ attempt: made, payment, damage, staff, kept }: CastingResult): Outcome {
  const notes = paymentNotes(payment);
  if (damage) return hitOutcome(made, `${damage.hits} damage`, [damageWorking(damage), ...notes]);
  if (staff) notes.push(`You have a ${sizeText(staff)}`);
  if (kept === "lost") notes.push("You cannot keep it up");
  else if (kept) {
    notes.push(
      `${kept.effect.upkeep} ST a turn to keep up`,
      ...kept.replaced.map((each) => `The earlier ${endedText(each)}`),
    );
  }
  return attemptOutcome(made, VERDICTS[made.result], notes);
}

export const cast =
  (spellId: string, casting?: Casting): Action<Character> =>
  (character, roller) =>
    castingOutcome(resolveCasting(character, roller, spellId, casting));

/** The spells that there is reason to cast. The staff's own are cast only to make a new one. */
export const castableSpells = (character: Character): Ability[] =>
  listed(character, "spell").filter(
    (spell) =>
      (character.staff === "lost" || !levelIn(spell, "Staff")) &&
      (character.staff === "new" || !levelIn(spell, "ManaStaff")),
  );
