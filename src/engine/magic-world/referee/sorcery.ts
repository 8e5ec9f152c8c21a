import { type Action, Refusal } from "../../core/action.ts";
import { plural, withMinus } from "../../core/words.ts";
import { rollerFor } from "../../dice/roll.ts";
import type { Parcel } from "../../tracker/deliveries.ts";
import { takeTurn } from "../../tracker/order.ts";
import { about, deliver, whoAtWhom } from "../../tracker/scene.ts";
import { abortCasting, castSpell } from "../magic/casting.ts";
import { type Casting, planCasting } from "../magic/casting-plan.ts";
import { powersOf } from "../magic/powers.ts";
import { formOf, type Sorcery } from "../magic/spell-effects.ts";
import type { Agenda } from "../referee.kind.ts";
import type { Being } from "../sheet/character.ts";
import { currentPow } from "../sheet/derived.ts";
import { banish, isGhost } from "./ghosts.ts";
import { beginDeed, orderOf } from "./order.ts";
import { agendaOf, draftAgenda, fighterOf, findFighter, mark, type Scene, sheetOf } from "./scene.ts";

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
  return rival && `${rival.fighter.being.name}’s Dispel Magic comes first`;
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

/** A spell that has worked on a guest. */
function parcelOf(caster: Being, sorcery: Sorcery, amount = 0): Parcel {
  const { name, damage, heals } = formOf(sorcery);
  if (damage) return { type: "blow", amount, from: caster.name, detail: { amount, kind: damage, magical: true } };
  return heals
    ? { type: "healing", amount }
    : { type: "effect", name: `${name} ${sorcery.level}`, detail: { sorcery } };
}

/** Rolls the spell that a fighter has begun, and settles it on its target. */
export const releaseSpell =
  (casterId: string): Action<Scene> =>
  (scene, roller) => {
    const fault = dispelFault(scene, casterId);
    beginDeed(scene, casterId);
    const { caster, casting, targetId, forestalls } = takeDeclared(scene, casterId);
    const aimedAt = targetId ? fighterOf(scene, targetId) : undefined;
    const other = aimedAt?.guest ? undefined : aimedAt;
    const target = other?.being;
    const { power, form, sorcery, target: reached } = planCasting(caster, casting, target);
    // The target may have spent POW since the spell was begun.
    if (target && form.resisted && casting.targetPow !== undefined) casting.targetPow = currentPow(target);
    const { outcome, worked, rolled } = castSpell(caster, casting, rollerFor(roller, casterId), other);
    const { notes } = outcome;
    if (worked && aimedAt?.guest) deliver(scene, aimedAt.guest, parcelOf(caster, sorcery, rolled));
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

/** Begins a spell. It waits at its lowered rank, unless nobody is left to act before it. */
export const beginSpell =
  (casterId: string, casting: Casting, targetId?: string): Action<Scene> =>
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
