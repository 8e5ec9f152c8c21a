import { type Action, byId } from "../../core/action.ts";
import { applicable } from "../../core/words.ts";
import { type Roller, rollerFor } from "../../dice/roll.ts";
import { takeTurn } from "../../tracker/order.ts";
import { whoAtWhom } from "../../tracker/scene.ts";
import { attackFault, damageText } from "../combat/attack.ts";
import { BREATH } from "../content/species.ts";
import { canAttack, canParry, isBroken } from "../content/weapons.ts";
import { enchantmentText } from "../magic/items.ts";
import type { Table } from "../referee.kind.ts";
import { weaponChance } from "../sheet/chances.ts";
import type { Being, Weapon } from "../sheet/character.ts";
import { currentPow, incapacity, score } from "../sheet/derived.ts";
import { resistanceChance, rollResistance } from "../sheet/resistance.ts";
import type { NotedOutcome } from "../sheet/rolls.ts";
import { exchange, isBreath, type Situations, situationsAgainst } from "./blows.ts";
import { haunt, isGhost, strikeBack } from "./ghosts.ts";
import { canAct, isDefenceless, isOut } from "./idleness.ts";
import { asItActs, beginDeed, hasOnlyUsed, isKept, secondShotId } from "./order.ts";
import { agendaOf, draftAgenda, type Fighter, fighterOf, fightersOf, mark, type Scene } from "./scene.ts";

/** What the referee has chosen for one attack. */
export interface Intent {
  attackerId: string;
  targetId: string;
  attackId: string;
  defence?: string;
  situations?: Situations;
  empowered?: boolean;
  caughtIds?: string[];
}

/** One way in which a fighter can go for a target: a weapon, or a contest such as the ghost's. */
export interface AttackChoice {
  id: string;
  name: string;
  does: string;
  /** Absent for a contest with a guest, whose figures are not here. */
  chance?: number;
  weapon?: Weapon;
  /** The rule that it would break. The referee may go ahead anyway. */
  fault?: string;
  settle?(roller: Roller): NotedOutcome;
}

/** Why a creature's other attacks this round rule this one out. */
function roundFault({ creature }: Being, id: string, used: readonly string[]): string | undefined {
  if (creature === "Horse" && used.length > 0) return "one attack a round";
  if (creature !== "Chimaera") return undefined;
  if (used.includes(id)) return "used this round";
  const clash = (one: string) => (id === BREATH && used.includes(one)) || (id === one && used.includes(BREATH));
  if (clash("Claw")) return "no claw in a round when it breathes";
  return clash("Dragon bite") ? "the dragon’s head bites or breathes" : undefined;
}

/** One who has shot has only a second shot left, and that only in a round of nothing else. */
function archerFault(table: Table, fighter: Fighter, weaponId: string): string | undefined {
  const { used } = agendaOf(table, fighter.id);
  const bow = fighter.being.weapons.find(({ id, kind }) => kind === "missile" && used.includes(id));
  if (!bow) return undefined;
  if (bow.id !== weaponId) return "shot this round";
  return hasOnlyUsed(table, fighter, weaponId) ? undefined : "no second shot after another action";
}

/** The turn that an attack spends: the fighter's own, or its second shot. */
function turnFor(table: Table, { id, being }: Fighter, attackId: string): string {
  const isMissile = being.weapons.some((weapon) => weapon.id === attackId && weapon.kind === "missile");
  return isMissile && agendaOf(table, id).used.includes(attackId) ? secondShotId(id) : id;
}

function contestsOf({ table }: Scene, { id, being }: Fighter, target: Fighter): AttackChoice[] {
  const other = target.being;
  const contest = (name: string, by: "POW" | "SIZ", settle: AttackChoice["settle"], fault?: string) => {
    const of = (each: Being) => (by === "POW" ? currentPow(each) : score(each, by));
    if (target.guest) {
      const told = { label: name, verdict: `${by} ${of(being)} against theirs`, notes: ["The player rolls to resist"] };
      return [{ id: name, name, does: told.verdict, settle: () => told, fault }];
    }
    const chance = resistanceChance(of(being), of(other), other.rulings);
    return [{ id: name, name, does: `${by} against ${by}`, chance, settle, fault }];
  };
  if (isGhost(being))
    return contest("Haunt", "POW", (dice) => haunt(being, other, draftAgenda(table, target.id), dice));
  if (isGhost(other)) {
    const fault = agendaOf(table, id).withstood === other.id ? undefined : "only after holding off its attack";
    return contest("Strike back", "POW", (dice) => strikeBack(being, other, draftAgenda(table, id), dice), fault);
  }
  if (being.creature !== "Wolf") return [];
  return contest("Pull down", "SIZ", (dice) => {
    const { won, outcome } = rollResistance(dice, "SIZ", score(being, "SIZ"), score(other, "SIZ"), other.rulings);
    other.situations.prone ||= won;
    return won ? { ...outcome, verdict: "Knocked down" } : outcome;
  });
}

export const situationsFor = (target: Being, chosen?: Situations): Situations => ({
  ...Object.fromEntries(Object.entries(situationsAgainst(target)).filter(([, applies]) => applies)),
  ...chosen,
});

export function attacksOf(scene: Scene, attacker: Fighter, target: Fighter, chosen?: Situations): AttackChoice[] {
  const { being } = attacker;
  const { table } = scene;
  const { used } = agendaOf(table, attacker.id);
  const placed = { ...being, situations: { ...being.situations, ...situationsFor(target.being, chosen) } };
  const weapons = being.weapons
    .filter((weapon) => canAttack(weapon) && weapon.place !== "left")
    .map((weapon) => ({
      id: weapon.id,
      name: weapon.name,
      does: applicable([damageText(being, weapon), enchantmentText(weapon)]).join(" · "),
      chance: weaponChance(placed, weapon, "attack").value,
      weapon,
      fault:
        attackFault(asItActs(table, turnFor(table, attacker, weapon.id), being), weapon) ??
        roundFault(being, weapon.id, used) ??
        archerFault(table, attacker, weapon.id),
    }));
  // A person's fists are a last resort.
  const isBare = ({ weapon }: AttackChoice) => +(weapon?.kind === "natural");
  weapons.sort((a, b) => isBare(a) - isBare(b));
  const contests = contestsOf(scene, attacker, target);
  return isGhost(target.being) ? [...contests, ...weapons] : [...weapons, ...contests];
}

/** The latest target while it stands. Otherwise each side spreads itself evenly over the other, or over its prey. */
export function usualTarget(scene: Scene, attacker: Fighter): Fighter | undefined {
  const standing = fightersOf(scene).filter(({ being }) => !isOut(being));
  const { targetId, withstood } = agendaOf(scene.table, attacker.id);
  const others = standing.filter(({ inParty }) => inParty !== attacker.inParty);
  const prey = others.filter(({ being }) => attacker.being.creature === "Manticore" && being.creature === "Horse");
  const foes = prey.length > 0 ? prey : others;
  const place = standing
    .filter(({ inParty }) => inParty === attacker.inParty)
    .findIndex(({ id }) => id === attacker.id);
  const find = (wanted?: string) => standing.find(({ id }) => id === wanted);
  return find(withstood) ?? find(targetId) ?? foes[Math.max(0, place) % foes.length];
}

/** A shield if there is one. Without one, a melee attack is parried with a weapon, or else dodged if the target is a person. */
export function usualDefence(target: Being, attack?: Pick<Weapon, "kind" | "special" | "range">): string | undefined {
  if (!attack || isBreath(attack) || isDefenceless(target)) return undefined;
  const guards = target.weapons.filter(
    (weapon) => canParry(weapon) && weapon.place === "ready" && !weapon.mishap && !isBroken(weapon),
  );
  const shield = guards.find(({ kind }) => kind === "shield");
  if (shield || attack.kind === "missile") return shield?.id;
  // A parry wears a weapon out, and a sorcerer's staff is too dear to risk while there is another.
  const [weapon] = guards.filter(({ kind }) => kind === "melee").sort((a, b) => +!!a.staff - +!!b.staff);
  return weapon?.id ?? (target.creature ? undefined : "dodge");
}

export const attack =
  (intent: Intent): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    const attacker = fighterOf(scene, intent.attackerId);
    const target = fighterOf(scene, intent.targetId);
    const { id, being } = attacker;
    const choice = byId(attacksOf(scene, attacker, target), intent.attackId);
    const turnId = turnFor(table, attacker, choice.id);
    const kept = isKept(table, turnId);
    const fault = kept || canAct(being) ? choice.fault : "in no state to act";
    const ownFault = choice.weapon && attackFault(being, choice.weapon);
    const excused = kept && ownFault === incapacity(being);
    const dice = rollerFor(roller, id);
    const isCaught = (each: Fighter) => each.id !== id && each.id !== target.id && intent.caughtIds?.includes(each.id);
    beginDeed(scene, turnId);
    mark(table, target.id, "attacked");

    const outcome =
      choice.settle?.(dice) ??
      exchange(
        scene,
        attacker,
        {
          ...intent,
          empowered: intent.empowered && !target.guest,
          weapon: byId(being.weapons, choice.id),
          target,
          situations: situationsFor(target.being, intent.situations),
          excused,
          caught: fightersOf(scene).filter(isCaught),
        },
        dice,
      );
    // The strike has named its own fault already.
    if (fault && (excused || fault !== ownFault)) outcome.notes.push(`Against the rules: ${fault}`);

    const agenda = draftAgenda(table, id);
    if (turnId !== id) takeTurn(table, turnId);
    Object.assign(agenda, { targetId: target.id, attackId: choice.id, used: [...agenda.used, choice.id] });
    const headsLeft = being.creature === "Chimaera" && attacksOf(scene, attacker, target).some((each) => !each.fault);
    if (!headsLeft) takeTurn(table, id);
    return { ...outcome, label: `${whoAtWhom(being, target.being)}: ${outcome.label}` };
  };
