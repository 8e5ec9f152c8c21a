import { type Action, Refusal } from "../../action/action.ts";
import { plural } from "../../words.ts";
import { abortCasting, castSpell } from "../casting.ts";
import { type Casting, planCasting } from "../casting-plan.ts";
import type { Being } from "../character.ts";
import { currentPow } from "../derived.ts";
import { powersOf } from "../powers.ts";
import { banish, isGhost } from "./ghosts.ts";
import { orderOf, takeTurn } from "./order.ts";
import { draftPlan, fighterOf, findFighter, type Scene, whoAtWhom } from "./scene.ts";

/** Dispel Magic is set against a ghost's POW, as it would be against a spell's level. */
export const againstGhost = (spell: string, target?: Being): Partial<Casting> =>
  spell === "dispel" && target && isGhost(target) ? { againstLevel: currentPow(target) } : {};

/** The item or staff behind a spell can be lost while the spell waits. */
export const stillHolds = (caster: Being, { powerId, staffId }: Casting): boolean =>
  powersOf(caster).some(({ id }) => id === powerId) && (!staffId || caster.weapons.some(({ id }) => id === staffId));

function takeDeclared(scene: Scene, casterId: string) {
  const plan = draftPlan(scene.table, casterId);
  const { spell } = plan;
  if (!spell) throw new Refusal("No spell has been begun.");
  plan.spell = undefined;
  takeTurn(scene.table, casterId);
  return { ...spell, caster: fighterOf(scene, casterId).being };
}

/** Rolls the spell that a fighter has begun, and settles it on its target. */
export const releaseSpell =
  (casterId: string): Action<Scene> =>
  (scene, roller) => {
    const { caster, casting, targetId } = takeDeclared(scene, casterId);
    const target = targetId ? fighterOf(scene, targetId).being : undefined;
    const { power, form, target: reached } = planCasting(caster, casting, target);
    // The target may have spent POW since the spell was begun.
    if (target && form.resisted && casting.targetPow !== undefined) casting.targetPow = currentPow(target);
    const outcome = castSpell(caster, casting, roller, target);
    const worked = outcome.tone === "good" || outcome.tone === "great";
    if (worked && target && !casting.aimedAt && againstGhost(power.spell, target).againstLevel) {
      outcome.verdict = banish(target, roller);
    }
    return { ...outcome, label: `${whoAtWhom(caster, reached && target)}: ${outcome.label}` };
  };

export const abandonSpell =
  (casterId: string): Action<Scene> =>
  (scene, roller) => {
    const { caster, casting, name } = takeDeclared(scene, casterId);
    const label = `${caster.name} aborts ${name}`;
    return stillHolds(caster, casting) ? { ...abortCasting(casting)(caster, roller), label } : { label };
  };

/** Begins a spell. It waits at its lowered rank, unless nobody is left to act before it. */
export const beginSpell =
  (casterId: string, casting: Casting, targetId?: string): Action<Scene> =>
  (scene, roller) => {
    const { table } = scene;
    const caster = fighterOf(scene, casterId).being;
    const { form, dexRank: rank, rounds } = planCasting(caster, casting, findFighter(scene, targetId)?.being);
    const name = `${form.name} ${casting.level}`;
    draftPlan(table, casterId).spell = {
      name,
      rank,
      due: table.roundsPassed + rounds,
      targetId,
      casting: { ...casting },
    };
    table.taken = table.taken.filter((id) => id !== casterId);

    const forestalled = orderOf(scene).some((turn) => turn.pending && turn.rank > rank);
    if (!rounds && !forestalled) return releaseSpell(casterId)(scene, roller);
    const notes = rounds ? [`After ${plural(rounds, "round")} with the book`] : [];
    return { label: `${caster.name} begins ${name}`, verdict: `Goes off at DEX ${rank}`.replace("-", "−"), notes };
  };
