import { type Action, byId, type Outcome } from "../action/action.ts";
import type { Roller } from "../dice/roll.ts";
import { handlingFault, parry } from "./attack.ts";
import { rollDodge } from "./chances.ts";
import type { Being, Weapon } from "./character.ts";
import { type Blow, DAMAGE_RULES, suffer } from "./damage.ts";
import { bonusTotal, incapacity } from "./derived.ts";
import { type Fumble, wearWeapon } from "./fumbles.ts";
import { type Contest, rollResistance } from "./resistance.ts";

export interface Defence {
  /** "dodge", or the id of the weapon or shield that parries. */
  with?: string;
  /** The defence has been rolled already, and worked. */
  made?: boolean;
  /** The level of the spell behind the blow, to set against Countermagic. */
  spellLevel?: number;
  /** Damage that the attacker adds only once the blow is past the defence. */
  followUp?(): number;
}

export interface Received {
  taken: number;
  /** Set where the blow was stopped outright: "Dodged", "Parried", "Turned back". */
  stopped?: string;
  notes: string[];
  /** The first roll made. */
  roll?: Outcome["roll"];
  /** A fumbled parry. */
  fumble?: Fumble;
}

/** An incoming spell's level against the being's Countermagic. Undefined if it has none. */
export function rollAgainstCountermagic(being: Being, level: number, roller: Roller): Contest | undefined {
  const countermagic = bonusTotal(being, "countermagic");
  if (countermagic <= 0) return undefined;
  return rollResistance(roller, "Spell against Countermagic,", level, countermagic, being.rulings);
}

/** Why the rules would not allow a parry with this weapon, or without one a dodge. The player may go ahead anyway. */
export const defenceFault = (being: Being, weapon?: Weapon): string | undefined =>
  weapon ? handlingFault(being, weapon) : incapacity(being);

/** Settles a blow from start to finish: Countermagic, dodge or parry, then armour. */
export function receive(being: Being, blow: Blow, defence: Defence, roller: Roller): Received {
  const rule = DAMAGE_RULES[blow.kind];
  const received: Received = { taken: 0, notes: [] };
  const { notes } = received;
  let { amount } = blow;

  if (rule.countermagic && defence.spellLevel) {
    const contest = rollAgainstCountermagic(being, defence.spellLevel, roller);
    if (contest) notes.push(contest.note);
    received.roll = contest?.outcome.roll;
    if (contest && !contest.won) return { ...received, stopped: "Turned back on its caster" };
  }

  if (rule.weapon && defence.with) {
    const weapon = defence.with === "dodge" ? undefined : byId(being.weapons, defence.with);
    let worked = true;
    if (!defence.made) {
      const parried = weapon && parry(being, weapon, roller);
      const check = parried?.check ?? rollDodge(being, roller);
      received.fumble = parried?.fumble;
      worked = check.passed;
      notes.push(check.note, ...check.outcome.notes);
      received.roll = check.outcome.roll;
    } else if (defenceFault(being, weapon)) {
      notes.push(`Against the rules: ${defenceFault(being, weapon)}`);
    }
    if (worked && !weapon) return { ...received, stopped: "Dodged" };
    if (worked && weapon) {
      const blocked = Math.min(amount, weapon.stops ?? amount);
      notes.push(weapon.stops === undefined ? wearWeapon(weapon, amount) : `${weapon.name} stops ${blocked}`);
      amount -= blocked;
      if (amount === 0) return { ...received, stopped: "Parried" };
    }
  }

  amount += defence.followUp?.() ?? 0;
  const harm = suffer(being, { ...blow, amount }, roller);
  return { ...received, taken: harm.taken, notes: [...notes, ...harm.notes] };
}

export function harmOutcome(label: string, { taken, stopped, notes, roll }: Received): Outcome {
  const verdict = stopped ?? (taken ? `${taken} taken` : "No harm");
  return { label, verdict, tone: taken ? "bad" : "good", notes, roll };
}

export const takeDamage =
  (blow: Blow, defence: Defence = {}): Action<Being> =>
  (being, roller) => {
    const label = `${DAMAGE_RULES[blow.kind].name} damage ${blow.amount}`;
    return harmOutcome(label, receive(being, blow, defence, roller));
  };
