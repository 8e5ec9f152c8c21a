import { type Roller, rollTotal } from "../../dice/roll.ts";
import { strike } from "../attack.ts";
import { staffStrike } from "../casting.ts";
import type { Being, Weapon } from "../character.ts";
import { type Blow, suffer } from "../damage.ts";
import { receive } from "../defence.ts";
import { currentPow } from "../derived.ts";
import { ownEffect } from "../effects.ts";
import { MISHAPS } from "../fumbles.ts";
import { riskTorchFlame, sufferPoison } from "../hazards.ts";
import { pick } from "./finds.ts";
import { isGhost } from "./ghosts.ts";
import { idleFor, isDefenceless } from "./idleness.ts";
import { about, type Told } from "./scene.ts";

export type Situations = Partial<Being["situations"]>;

export interface Exchange {
  weapon: Weapon;
  target: Being;
  /** "dodge", or the id of what the target parries with. */
  defence?: string;
  /** They hold for this blow only, in place of the attacker's own. */
  situations: Situations;
  /** The sorcerer's staff adds its extra strike. */
  empowered?: boolean;
  /** Others inside a breath's circle. */
  caught: Being[];
  /** Whom a stray missile may hit. */
  friends: Being[];
}

export const isBreath = ({ kind, special, range }: Weapon): boolean =>
  kind === "natural" && (special === "fire" || (special === "poison" && !!range));

/** What the target's own state does to an attack on it. */
export const situationsAgainst = (target: Being): Situations => ({
  targetProne: target.situations.prone,
  targetHelpless: isDefenceless(target),
  targetInvisible: !!ownEffect(target, "invisibility"),
});

/** Lands a hit on one victim. With no blow, it is a knockdown. */
function land(victim: Being, weapon: Weapon, blow: Blow | undefined, defence: string | undefined, roller: Roller) {
  if (isGhost(victim)) return { result: "no effect", notes: ["Nothing physical touches a ghost"] };
  const before = victim.damage;
  const tell = (notes: string[]) => {
    const taken = victim.damage - before;
    return { result: taken ? `${taken} taken` : "no harm", notes };
  };
  if (blow && isBreath(weapon) && weapon.special === "poison") return tell(sufferPoison(victim, blow.amount, roller));

  const { stopped, taken, notes } = receive(victim, blow ?? { amount: 0, kind: "weapon" }, { with: defence }, roller);
  if (stopped) return { result: stopped.toLowerCase(), notes: blow ? notes : notes.slice(0, 1) };
  if (!blow) {
    victim.situations.prone = true;
    return { result: "knocked down", notes: notes.slice(0, -1) };
  }
  if (weapon.special === "poison" && taken > 0) {
    notes.push(...sufferPoison(victim, rollTotal(roller, 3, 6, "Poison strength"), roller));
  }
  if (weapon.special === "torch") {
    const flame = riskTorchFlame(victim, roller);
    notes.push(`${flame.notes[0]}: ${flame.verdict?.toLowerCase()}`);
  }
  return tell(notes);
}

/** One attack from start to finish: the roll, the defence, armour, and whatever the weapon does besides. */
export function exchange(attacker: Being, blowing: Exchange, roller: Roller): Told {
  const { weapon, target, situations, friends } = blowing;
  const own = attacker.situations;
  const during = { ...own, ...situations };
  attacker.situations = during;
  const { check, outcome, blow, fumble } = strike(attacker, weapon, roller, {
    brittleTarget: target.traits.includes("brittle"),
  });
  // A fumble may have felled the attacker, and that lasts.
  attacker.situations = { ...own, prone: during.prone };

  const { notes } = outcome;
  if (fumble?.what === MISHAPS.stalls) idleFor(attacker, "Off balance", 2);
  if (fumble?.stray) {
    const friend = friends.length > 1 ? pick(friends, roller) : (friends[0] ?? attacker);
    notes.push(...about(friend, suffer(friend, { amount: fumble.stray, kind: "weapon" }, roller).notes));
  }
  if (!check.passed) return outcome;

  if (blow && blowing.empowered && weapon.staff) {
    const { extra, outcome: told } = staffStrike(attacker, weapon.id, currentPow(target), roller);
    blow.amount += extra;
    notes.push(`${told.label}: ${told.verdict?.toLowerCase()}`, ...told.notes);
  }
  const defence = during.targetHelpless ? undefined : blowing.defence;
  const { result, notes: harm } = land(target, weapon, blow, defence, roller);
  notes.push(...harm);
  for (const other of isBreath(weapon) ? blowing.caught : []) {
    notes.push(...about(other, land(other, weapon, blow, undefined, roller).notes));
  }
  return { ...outcome, verdict: `${outcome.verdict?.split(" · ")[0]} · ${result}` };
}
