import { diceRange } from "../../dice/notation.ts";
import { type Roller, rollTotal } from "../../dice/roll.ts";
import { strike } from "../attack.ts";
import { staffStrike } from "../casting.ts";
import type { Being, Weapon } from "../character.ts";
import { type Blow, DAMAGE_RULES } from "../damage.ts";
import { type Defence, receive } from "../defence.ts";
import { currentPow } from "../derived.ts";
import { ownEffect } from "../effects.ts";
import { type Fumble, MISHAPS } from "../fumbles.ts";
import { riskTorchFlame, sufferPoison } from "../hazards.ts";
import { pick } from "./finds.ts";
import { isGhost } from "./ghosts.ts";
import { isDefenceless, isOut } from "./idleness.ts";
import { about, type Fighter, fightersOf, mark, type Scene, type Told } from "./scene.ts";

export type Situations = Partial<Being["situations"]>;

export interface Exchange {
  weapon: Weapon;
  target: Fighter;
  /** "dodge", or the id of what the target parries with. */
  defence?: string;
  /** They hold for this blow only, in place of the attacker's own. */
  situations: Situations;
  /** The sorcerer's staff adds its extra strike. */
  empowered?: boolean;
  /** Others inside a breath's circle. */
  caught: Fighter[];
}

export const isBreath = ({ kind, special, range }: Weapon): boolean =>
  kind === "natural" && (special === "fire" || (special === "poison" && !!range));

/** What the target's own state does to an attack on it. */
export const situationsAgainst = (target: Being): Situations => ({
  targetProne: target.situations.prone,
  targetHelpless: isDefenceless(target),
  targetInvisible: !!ownEffect(target, "invisibility"),
});

const sting = (victim: Being, roller: Roller) =>
  sufferPoison(victim, rollTotal(roller, 3, 6, "Poison strength"), roller);

interface Hit {
  /** Absent for a knockdown. */
  blow?: Blow;
  weapon?: Weapon;
  defence?: Defence;
}

/** Lands a hit on one victim. */
export function land(
  scene: Scene,
  fighter: Fighter,
  { blow, weapon, defence = {} }: Hit,
  roller: Roller,
): { result: string; notes: string[] } {
  const victim = fighter.being;
  if (isGhost(victim)) return { result: "no effect", notes: ["Nothing physical touches a ghost"] };
  const before = victim.damage;
  const tell = (notes: string[]) => {
    const taken = victim.damage - before;
    return { result: taken ? `${taken} taken` : "no harm", notes };
  };
  if (blow?.kind === "poison") return tell(sufferPoison(victim, blow.amount, roller));

  const arriving = blow ?? { amount: 0, kind: "weapon" };
  const { stopped, taken, notes, fumble } = receive(victim, arriving, defence, roller);
  if (defence.with && DAMAGE_RULES[arriving.kind].weapon) mark(scene.table, fighter.id, "busy");
  if (stopped) return { result: stopped.toLowerCase(), notes: blow ? notes : notes.slice(0, 1) };

  if (!blow) notes.pop();
  const guard = victim.weapons.find(({ id }) => id === defence.with);
  if (fumble && guard) notes.push(...finishFumble(scene, fighter, guard, fumble, roller));
  if (!blow) {
    victim.situations.prone = true;
    return { result: "knocked down", notes };
  }
  if (weapon?.special === "poison" && taken > 0) notes.push(...sting(victim, roller));
  if (weapon?.special === "torch") {
    const flame = riskTorchFlame(victim, roller);
    notes.push(`${flame.notes[0]}: ${flame.verdict?.toLowerCase()}`);
  }
  return tell(notes);
}

/** The part of a fumble, in attack or parry, that the fumbler's own sheet cannot settle. */
function finishFumble(scene: Scene, fumbler: Fighter, weapon: Weapon, fumble: Fumble, roller: Roller): string[] {
  const { what, stray } = fumble;
  if (what === MISHAPS.stalls) mark(scene.table, fumbler.id, "stalled");
  if (!stray) return [];
  const friends = fightersOf(scene).filter(
    ({ id, inParty, being }) =>
      what !== MISHAPS.self && id !== fumbler.id && inParty === fumbler.inParty && !isOut(being),
  );
  const victim = friends.length > 1 ? pick(friends, roller) : (friends[0] ?? fumbler);
  const glances = weapon.impales && victim.being.traits.includes("brittle");
  const blow = glances && weapon.damage ? { ...stray, amount: diceRange(weapon.damage).min } : stray;
  const { notes } = land(scene, victim, { blow, weapon }, roller);
  return about(victim.being, glances ? ["takes only the minimum", ...notes] : notes);
}

/** A verdict with what came of it in place of the damage rolled: "Hit · 4 taken". */
export const settled = (verdict: string | undefined, result: string): string =>
  `${verdict?.split(" · ")[0]} · ${result}`;

/** One attack from start to finish: the roll, the defence, armour, and whatever the weapon does besides. */
export function exchange(scene: Scene, fighter: Fighter, blowing: Exchange, roller: Roller): Told {
  const { weapon, target, situations } = blowing;
  const attacker = fighter.being;
  const { traits } = target.being;
  const { situations: own, damage: wounds } = attacker;
  const during = { ...own, ...situations };
  attacker.situations = during;
  const { check, outcome, blow, fumble } = strike(attacker, weapon, roller, {
    brittleTarget: traits.includes("brittle"),
  });
  // A fumble may have felled the attacker, and that lasts.
  attacker.situations = { ...own, prone: during.prone };

  const { notes } = outcome;
  if (attacker.damage > wounds && weapon.special === "poison") notes.push(...sting(attacker, roller));
  if (fumble) notes.push(...finishFumble(scene, fighter, weapon, fumble, roller));
  if (!check.passed) return outcome;

  const followUp = () => {
    if (!blow || !blowing.empowered || !weapon.staff) return 0;
    if (traits.includes("magicImmune")) {
      notes.push("Immune to magic: no extra strike");
      return 0;
    }
    const { extra, outcome: told } = staffStrike(attacker, weapon.id, currentPow(target.being), roller);
    notes.push(`${told.label}: ${told.verdict?.toLowerCase()}`, ...told.notes);
    return extra;
  };
  const defence = { with: during.targetHelpless ? undefined : blowing.defence, followUp };
  const { result, notes: harm } = land(scene, target, { blow, weapon, defence }, roller);
  notes.push(...harm);
  for (const other of isBreath(weapon) ? blowing.caught : []) {
    mark(scene.table, other.id, "attacked");
    notes.push(...about(other.being, land(scene, other, { blow, weapon }, roller).notes));
  }
  return { ...outcome, verdict: settled(outcome.verdict, result) };
}
