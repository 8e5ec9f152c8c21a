import { DAY, plural } from "../../core/words.ts";
import { type Roller, rollerFor, rollTotal } from "../../dice/roll.ts";
import { rollAgainstCountermagic, wardName } from "../combat/defence.ts";
import type { Agenda } from "../referee.kind.ts";
import { forcedCheck } from "../sheet/chances.ts";
import type { Being } from "../sheet/character.ts";
import { currentHitPoints, currentPow } from "../sheet/derived.ts";
import { wound } from "../sheet/pools.ts";
import { rollResistance } from "../sheet/resistance.ts";
import type { NotedOutcome } from "../sheet/rolls.ts";
import { idle } from "./idleness.ts";

export const isGhost = (being: Being): boolean => being.traits.includes("ghost");

const struggle = (active: Being, passive: Being, roller: Roller) =>
  rollResistance(roller, "POW", currentPow(active), currentPow(passive), passive.rulings);

/** The ghost's attack. `agenda` is the victim's. */
export function haunt(ghost: Being, victim: Being, agenda: Agenda, roller: Roller): NotedOutcome {
  const theirs = rollerFor(roller, agenda.id);
  const ward = rollAgainstCountermagic(victim, 1, theirs);
  if (ward && !ward.won) return { ...ward.outcome, verdict: `Kept off by ${wardName(victim)}` };

  const { won, outcome } = struggle(ghost, victim, roller);
  if (ward) outcome.notes.push(ward.note);
  agenda.withstood = won ? undefined : ghost.id;
  if (!won) return { ...outcome, notes: [`${victim.name} may strike back, POW against POW`, ...outcome.notes] };

  const shock = forcedCheck(victim, theirs, "CON", 5);
  if (shock.passed) idle(victim, "Collapsed");
  else wound(victim, Math.max(0, currentHitPoints(victim) - victim.rulings.deadAt));
  const verdict = `${victim.name} ${shock.passed ? "collapses" : "dies"}`;
  return { ...outcome, verdict, notes: [shock.note, ...outcome.notes] };
}

/** The answer of one who has held out. `agenda` is theirs. */
export function strikeBack(being: Being, ghost: Being, agenda: Agenda, roller: Roller): NotedOutcome {
  const { won, outcome } = struggle(being, ghost, roller);
  agenda.withstood = undefined;
  if (won) idle(ghost, "Driven off", DAY);
  return won ? { ...outcome, verdict: "Driven off for a day" } : outcome;
}

/** What a Dispel Magic does once it has beaten the ghost's POW. */
export function banish(ghost: Being, roller: Roller): string {
  const days = rollTotal(roller, 1, 20, "Days of banishment");
  idle(ghost, "Driven off", days * DAY);
  return `Banished for ${plural(days, "day")}`;
}
