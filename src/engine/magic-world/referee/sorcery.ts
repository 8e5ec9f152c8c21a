import { type Action, Refusal } from "../../core/action.ts";
import { plural, withMinus } from "../../core/words.ts";
import { type Roller, rollerFor } from "../../dice/roll.ts";
import type { Parcel } from "../../tracker/deliveries.ts";
import { takeTurn } from "../../tracker/order.ts";
import { about, deliver, stanceTold, whoAtWhom } from "../../tracker/scene.ts";
import type { Guest } from "../../tracker/table.ts";
import type { SpellForm } from "../content/spells.ts";
import { aimFrom } from "../magic/aiming.ts";
import { abortCasting, castSpell } from "../magic/casting.ts";
import { type Casting, type CastingPlan, planCasting } from "../magic/casting-plan.ts";
import { type Undoable, undoableOn, undoes } from "../magic/dispelling.ts";
import { powersOf } from "../magic/powers.ts";
import type { Agenda } from "../referee.kind.ts";
import type { Being } from "../sheet/character.ts";
import { currentPow } from "../sheet/derived.ts";
import { landBlow } from "./blows.ts";
import { banish, isGhost } from "./ghosts.ts";
import { beginDeed, orderOf } from "./order.ts";
import { agendaOf, draftAgenda, type Fighter, fighterOf, findFighter, mark, type Scene, sheetOf } from "./scene.ts";

/** Dispel Magic is set against a ghost's POW, as it would be against a spell's level. */
export const againstGhost = (spell: string, target?: Being): Partial<Casting> =>
  spell === "dispel" && target && isGhost(target) ? { againstLevel: currentPow(target) } : {};

/** The waiting spell that a Dispel Magic on this fighter is set against, unless it is aimed at something else. */
export const spellToStop = ({ table }: Scene, spell: string, targetId = ""): Agenda["spell"] =>
  spell === "dispel" ? agendaOf(table, targetId).spell : undefined;

/** Why a waiting spell should not go off yet, if a Dispel Magic is on its way. */
export function dispelFault(scene: Scene, casterId: string): string | undefined {
  const rival = orderOf(scene).find(({ id, pending }) => {
    const { spell } = agendaOf(scene.table, id);
    return pending && spell?.forestalls && spell.targetId === casterId;
  });
  return rival && `${rival.fighter.being.name}’s ${agendaOf(scene.table, rival.id).spell?.name} comes first`;
}

/** The item or staff behind a spell can be lost while the spell waits. */
export const stillHolds = (caster: Being, { powerId, staffId }: Casting): boolean =>
  powersOf(caster).some(({ id }) => id === powerId) && (!staffId || caster.weapons.some(({ id }) => id === staffId));

function takeDeclared(scene: Scene, casterId: string) {
  const agenda = draftAgenda(scene.table, casterId);
  const { spell } = agenda;
  if (!spell) throw new Refusal("No spell has been begun.");
  agenda.spell = undefined;
  // A Dispel that was aimed at this spell must not fall on a later one.
  for (const other of scene.table.plans) if (other.spell?.targetId === casterId) delete other.spell.forestalls;
  takeTurn(scene.table, casterId);
  return { ...spell, caster: fighterOf(scene, casterId).being };
}

/** A linked player may have spent POW, raised a Countermagic or fallen since the spell was begun. */
function meetAsTheyAre(casting: Casting, { ends, resisted }: SpellForm, guest: Guest): void {
  const { POW, ward } = stanceTold(guest);
  if (POW === undefined) return;
  if (!ends) casting.targetCountermagic = ward;
  if (resisted && casting.targetPow !== undefined) casting.targetPow = guest.down ? undefined : POW;
}

/** A spell that has worked on a guest. */
function parcelsOf(caster: Being, plan: CastingPlan, [amount = 0]: number[]): Parcel[] {
  const { form, sorcery } = plan;
  const { name, damage, heals } = form;
  // Only the guest's own sheet knows what there is to undo, and at what level.
  if (undoes(form)) return aimFrom(plan, { pow: 0, canEarn: false }).parcels as Parcel[];
  if (damage) return [{ type: "blow", amount, from: caster.name, detail: { amount, kind: damage, magical: true } }];
  if (heals) return [{ type: "healing", amount }];
  // Nor is it known here whether there is a Protection for a Countermagic to beat.
  const contest = sorcery.spell === "countermagic" ? { pastWard: true } : undefined;
  return [{ type: "effect", name: `${name} ${sorcery.level}`, detail: { sorcery, contest } }];
}

/** Lands each circle after the first on whoever stands in it. */
function landCircles(scene: Scene, caster: Being, form: SpellForm, ids: string[], rolled: number[], roller: Roller) {
  return ids.flatMap((id, i) => {
    const [fighter, amount, kind] = [findFighter(scene, id), rolled[i + 1], form.damage];
    if (!fighter || amount === undefined || !kind) return [];
    mark(scene.table, id, "attacked");
    const hit = { blow: { amount, kind, magical: true }, from: caster.name };
    const { result, notes } = landBlow(scene, fighter, hit, roller);
    return about(fighter.being, fighter.guest ? [result] : notes);
  });
}

/** Rolls the spell that a fighter has begun, and settles it on its target. */
export const releaseSpell =
  (casterId: string): Action<Scene> =>
  (scene, roller) => {
    const fault = dispelFault(scene, casterId);
    beginDeed(scene, casterId);
    const { caster, casting, targetId, otherIds = [], forestalls } = takeDeclared(scene, casterId);
    const aimedAt = targetId ? fighterOf(scene, targetId) : undefined;
    const other = aimedAt?.guest ? undefined : aimedAt;
    const target = other?.being;
    if (aimedAt?.guest) meetAsTheyAre(casting, planCasting(caster, casting).form, aimedAt.guest);
    const plan = planCasting(caster, casting, target);
    const { power, form, target: reached } = plan;
    // The target may have spent POW since the spell was begun.
    if (target && form.resisted && casting.targetPow !== undefined) casting.targetPow = currentPow(target);
    const { outcome, worked, rolled = [] } = castSpell(caster, casting, rollerFor(roller, casterId), other);
    const { notes } = outcome;
    if (worked && aimedAt?.guest)
      for (const parcel of parcelsOf(caster, plan, rolled)) deliver(scene, aimedAt.guest, parcel);
    notes.push(...landCircles(scene, caster, form, otherIds, rolled, roller));
    if (fault) notes.push(`Against the rules: ${fault}`);
    if (targetId && reached && (form.damage || casting.targetPow !== undefined))
      mark(scene.table, targetId, "attacked");
    if (worked && target && targetId && forestalls) {
      outcome.verdict = `${agendaOf(scene.table, targetId).spell?.name} is stopped`;
      notes.push(...about(target, abandonSpell(targetId)(scene, roller).notes ?? []));
    } else if (worked && target && !casting.aimedAt && againstGhost(power.spell, target).againstLevel) {
      outcome.verdict = banish(target, roller);
    }
    return {
      ...outcome,
      notes,
      label: `${whoAtWhom(caster, aimedAt?.guest ?? (reached && target))}: ${outcome.label}`,
    };
  };

export const abandonSpell =
  (casterId: string): Action<Scene> =>
  (scene, roller) => {
    const { caster, casting, name } = takeDeclared(scene, casterId);
    const label = `${caster.name} aborts ${name}`;
    return stillHolds(caster, casting)
      ? { ...abortCasting(casting)(caster, rollerFor(roller, casterId)), label }
      : { label };
  };

/** All that a player's Dispel Magic or Dismiss could be set against, on a fighter whose sheet is here. */
export function undoableAt(scene: Scene, { id, being }: Pick<Fighter, "id" | "being">, form: SpellForm): Undoable[] {
  const { spell } = agendaOf(scene.table, id);
  const all = undoableOn(being, form);
  if (form.ends && isGhost(being)) {
    all.unshift({ id: "ghost", name: being.name, level: currentPow(being), end: (roller) => [banish(being, roller)] });
  }
  if (form.ends && spell) {
    const end = (roller: Roller) => [`${spell.name} is stopped`, ...(abandonSpell(id)(scene, roller).notes ?? [])];
    all.unshift({ id: "begun", name: `${spell.name}, begun`, level: spell.casting.level, end });
  }
  return all;
}

/** Begins a spell. It waits at its lowered rank, unless nobody is left to act before it. */
export const beginSpell =
  (casterId: string, casting: Casting, targetId?: string, otherIds: string[] = []): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    const caster = fighterOf(scene, casterId).being;
    const { power, form, dexRank, rounds } = planCasting(caster, casting, sheetOf(findFighter(scene, targetId)));
    const rival = casting.aimedAt ? undefined : spellToStop(scene, power.spell, targetId);
    const rank = Math.max(dexRank, rival && rival.due <= table.roundsPassed ? rival.rank : dexRank);
    const name = `${form.name} ${casting.level}`;
    draftAgenda(table, casterId).spell = {
      name,
      rank,
      due: table.roundsPassed + rounds,
      targetId,
      otherIds: otherIds.length > 0 ? otherIds : undefined,
      forestalls: rival && true,
      casting: { ...casting, againstLevel: rival?.casting.level ?? casting.againstLevel },
    };
    table.taken = table.taken.filter((id) => id !== casterId);
    // The spell has a rank of its own, and leaves its caster's tie.
    table.tied = table.tied?.filter((id) => id !== casterId);

    const forestalled = orderOf(scene).some((turn) => turn.pending && turn.rank > rank);
    if (!rounds && !forestalled) return releaseSpell(casterId)(scene, roller);
    const notes = rounds ? [`After ${plural(rounds, "round")} with the book`] : [];
    return { label: `${caster.name} begins ${name}`, verdict: withMinus(`Goes off at DEX ${rank}`), notes };
  };
