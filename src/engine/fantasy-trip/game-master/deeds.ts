import { type Action, byId, type Outcome } from "../../core/action.ts";
import { applicable } from "../../core/words.ts";
import { type Roller, rollerFor } from "../../dice/roll.ts";
import { takeTurn } from "../../tracker/order.ts";
import { about, deliver, whoAtWhom } from "../../tracker/scene.ts";
import { type AttackResult, attackOutcome, attacksOf, resolveAttack, type Swing } from "../combat/attack.ts";
import { type Blow, type DamageResult, damageNews, resolveDamage, reversedKind } from "../combat/damage.ts";
import { hindrancesAgainst } from "../combat/hindrances.ts";
import { isMissile } from "../content/gear.ts";
import { type Casting, castingOutcome, resolveCasting, sentNotes } from "../magic/casting.ts";
import { type CastSpell, landingNotes, landSpell, withRolls } from "../magic/landing.ts";
import { resolveStrike, type StrikeForm, strikeOutcome } from "../magic/strike.ts";
import type { Character, Effect } from "../sheet/character.ts";
import { hasTrait } from "../sheet/derived.ts";
import { endEffects } from "../sheet/effects.ts";
import { noteSpell, wake } from "./paper-spells.ts";
import { type Fighter, fighterOf, type Scene } from "./scene.ts";

// What one fighter does to another, rolled and settled in one step.

export const ARMOUR_IS_THEIRS = "They take off their own armour";

export const FACINGS = ["front", "side", "rear"] as const;

/** How a target stands to an attack. */
export interface Stance {
  facing: (typeof FACINGS)[number];
  defended: boolean;
}

export interface Deed {
  fighterId: string;
  targetIds: readonly string[];
  /** Where it differs from what the table knows. */
  stance?: Partial<Stance>;
}

export function stanceOf(scene: Scene, { fighterId, targetIds: [targetId = ""], stance }: Deed): Stance {
  const { rear, side, defended } = fighterOf(scene, fighterId).being.situations;
  return {
    facing: rear ? "rear" : side ? "side" : "front",
    defended: defended || scene.table.defending.includes(targetId),
    ...stance,
  };
}

/** The attacker's situation as this target makes it, and what the target's spells take off the aim. */
export function aimingAt(scene: Scene, deed: Deed) {
  const { being } = fighterOf(scene, deed.fighterId);
  const target = deed.targetIds.length === 1 ? fighterOf(scene, deed.targetIds[0]).being : undefined;
  const { facing, defended } = stanceOf(scene, deed);
  return {
    situations: { ...being.situations, side: facing === "side", rear: facing === "rear" || !!target?.fallen, defended },
    against: target ? hindrancesAgainst(target, being) : [],
  };
}

/** What a deed has to work with, and what it has to tell. */
class Doing {
  readonly scene: Scene;
  readonly roller: Roller;
  readonly doer: Fighter;
  readonly targets: Fighter[];
  readonly fromFront: boolean;
  private readonly aiming: ReturnType<typeof aimingAt>;
  /** The news comes before the working, since a long result is cut short at its end. */
  readonly news: string[] = [];
  private readonly working: string[] = [];
  /** The blows that a guest has to settle for themselves. */
  private told?: number[];

  constructor(scene: Scene, roller: Roller, deed: Deed) {
    this.scene = scene;
    this.roller = roller;
    this.doer = fighterOf(scene, deed.fighterId);
    this.targets = deed.targetIds.map((id) => fighterOf(scene, id));
    this.fromFront = stanceOf(scene, deed).facing === "front";
    this.aiming = aimingAt(scene, deed);
  }

  /** Makes the doer's own roll. Their situation is the target's only for as long as it takes. */
  roll<Result>(resolve: (being: Character, roller: Roller, against: Swing["against"]) => Result): Result {
    const { id, being } = this.doer;
    const { situations } = being;
    being.situations = this.aiming.situations;
    const result = resolve(being, rollerFor(this.roller, id), this.aiming.against);
    being.situations = situations;
    return result;
  }

  tell({ being }: Fighter, [chief, ...rest]: string[]): void {
    if (chief) this.news.push(...about(being, [chief]));
    this.working.push(...rest);
  }

  reverse({ stoppedBy, amount }: DamageResult, kind: Blow["kind"]): void {
    if (stoppedBy !== "reversal") return;
    this.strike(this.doer, { amount, kind: reversedKind(kind), fromFront: true });
  }

  strike(target: Fighter, blow: Blow): void {
    const { amount, ...detail } = blow;
    if (target.guest) {
      const { id: by, being } = this.doer;
      deliver(this.scene, target.guest, { type: "blow", amount, from: being.name, by, detail });
      this.told = (this.told ?? []).concat(amount);
      this.news.push(...wake(target.guest));
      return;
    }
    const result = resolveDamage(target.being, blow);
    this.tell(target, damageNews(target.being, result));
    this.reverse(result, blow.kind);
  }

  finish(outcome: Outcome, free = false): Outcome {
    const { table } = this.scene;
    const [{ id, being }, [target, ...others]] = [this.doer, this.targets];
    if (!free) takeTurn(table, id);
    if (target && target.inParty !== this.doer.inParty) {
      table.aims = [...table.aims.filter((aim) => aim.id !== id), { id, targetId: target.id }];
    }
    return {
      ...outcome,
      label: `${whoAtWhom(being, others.length || target?.id === id ? undefined : target?.being)}: ${outcome.label}`,
      ...(this.told && { verdict: `Hits for ${(others.length ? this.told.slice(0, 1) : this.told).join(" and ")}` }),
      notes: [...this.news, ...(this.told ? [ARMOUR_IS_THEIRS] : []), ...this.working, ...(outcome.notes ?? [])],
    };
  }
}

/** A low staff's occult damage joins the blow, unless a ward would stop just that part of it. */
function blowsOf({ damage, occult }: AttackResult, kind: Blow["kind"], warded: boolean): Omit<Blow, "fromFront">[] {
  if (!damage) return [];
  if (!occult || occult === "unpaid") return [{ amount: damage.hits, kind }];
  if (occult.kind === "occult" && !warded) return [{ amount: damage.hits + occult.damage.hits, kind }];
  return [
    { amount: damage.hits, kind },
    { amount: occult.damage.hits, kind: occult.kind },
  ];
}

export const attackAt =
  (deed: Deed, weaponId: string, swing: Swing = {}): Action<Scene> =>
  (scene, roller) => {
    const doing = new Doing(scene, roller, deed);
    const kind = isMissile(byId(attacksOf(doing.doer.being), weaponId)) ? "missile" : "weapon";
    const result = doing.roll((being, dice, against) => resolveAttack(being, dice, weaponId, { ...swing, against }));
    for (const target of doing.targets) {
      for (const blow of blowsOf(result, kind, hasTrait(target.being, "warded"))) {
        doing.strike(target, { ...blow, fromFront: doing.fromFront });
      }
    }
    return doing.finish(attackOutcome(result));
  };

export const strikeAt =
  (deed: Deed, form: StrikeForm, fromStaff = false): Action<Scene> =>
  (scene, roller) => {
    const doing = new Doing(scene, roller, deed);
    const result = doing.roll((being, dice, against) => resolveStrike(being, dice, form, fromStaff, against));
    const { hit } = result;
    for (const target of hit ? doing.targets : []) {
      if (hit) doing.strike(target, { amount: hit.damage.hits, kind: hit.kind, fromFront: doing.fromFront });
    }
    return doing.finish(strikeOutcome(result), result.free);
  };

/** Lands a spell on one target. A kept one is tied to its caster's effect, or let go if it found no hold. */
function land(doing: Doing, target: Fighter, spell: CastSpell, kept?: Effect): void {
  const { scene, doer, roller, fromFront } = doing;
  if (spell.missile) {
    doing.strike(target, { amount: spell.damage ?? 0, kind: "missileSpell", fromFront });
  } else if (target.guest) {
    // One that is kept up on several goes on, though it finds no hold on this one.
    const by = doing.targets.length === 1 ? doer.id : undefined;
    deliver(scene, target.guest, { type: "effect", name: spell.name, by, detail: { ...spell, keptId: kept?.id } });
    doing.news.push(...noteSpell(target.guest, spell, kept?.id ?? roller.newId(), !!kept));
    if (kept && doing.targets.length === 1) kept.partnerId = target.id;
  } else {
    const landing = landSpell(target.being, spell, rollerFor(roller, target.id), kept?.id);
    const { harm, effect } = landing;
    const notes = harm ? damageNews(target.being, harm) : [];
    doing.tell(target, applicable([...notes, ...landingNotes(target.being, { ...landing, harm: undefined })]));
    if (!kept) return;
    if (!effect && doing.targets.length === 1) endEffects(doer.being, (each) => each === kept);
    if (effect) effect.partnerId = doer.id;
    if (effect && doing.targets.length === 1) kept.partnerId = target.id;
  }
}

export const castAt =
  (deed: Deed, spellId: string, casting: Casting = {}): Action<Scene> =>
  (scene, roller) => {
    const doing = new Doing(scene, roller, deed);
    const { doer, targets } = doing;
    const onSelf = targets.some(({ id }) => id === doer.id);
    const result = doing.roll((being, dice, against) =>
      resolveCasting(being, dice, spellId, { ...casting, onSelf, against }),
    );
    const kept = result.kept === "lost" ? undefined : result.kept;
    if (result.sent) for (const target of targets) land(doing, target, result.sent, kept);
    if (kept && !doer.being.effects.includes(kept)) result.kept = undefined;
    // What has just appeared has its first action in the next turn.
    if (kept?.creature) takeTurn(scene.table, kept.id);
    const told = targets.length > 0 && targets.every(({ guest }) => !guest);
    return doing.finish(castingOutcome(doer.being, result, told));
  };

/** A spell for a player's own sheet, from no caster in particular. */
export const sendSpell =
  (guestId: string, chosen: CastSpell): Action<Scene> =>
  (scene, roller) => {
    const guest = byId(scene.table.guests ?? [], guestId);
    // The table counts a paper player's turns, so it has to know how many.
    const spell = !guest.address && chosen.impact.turnDice ? withRolls(chosen, roller) : chosen;
    const news = noteSpell(guest, spell, roller.newId());
    deliver(scene, guest, { type: "effect", name: spell.name, detail: spell });
    return { label: `A spell on ${guest.name}`, verdict: spell.name, notes: [...news, ...sentNotes(spell)] };
  };
