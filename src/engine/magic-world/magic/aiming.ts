import { shares } from "../../core/figure.ts";
import type { Aim } from "../../dice/roll.ts";
import { type CastingPlan, earnsByWorking, type Hurdle } from "./casting-plan.ts";
import { undoes } from "./dispelling.ts";

/** What a spell must have done to earn its caster a POW gain roll. Overcoming a POW is working too. */
export const EARNINGS = ["worked", "overcame"] as const;

/** The caster as the spell leaves. A demon casts with its own POW, and earns nothing. */
interface Caster {
  pow: number;
  canEarn: boolean;
}

/**
 * A spell that has worked, for the phones that have its targets' sheets. Those roll what the caster could not.
 * `rolled` has the damage of each circle, or the healing.
 */
export function aimFrom(plan: CastingPlan, { pow, canEarn }: Caster, rolled: number[] = []): Aim {
  const { form, sorcery, target, hurdles } = plan;
  if (target || (undoes(form) ? sorcery.aimedAt : form.placed && !form.damage)) return { parcels: [] };
  const needed: (typeof EARNINGS)[number] = earnsByWorking(plan) ? "worked" : "overcame";
  const earns = canEarn ? needed : undefined;
  const count = form.damage ? rolled.length : sorcery.spell === "control" ? sorcery.level : 1;
  const [first, ...others] = shares(sorcery.level, count).map((share, i) => {
    // The figures that the caster gave were the first target's.
    const met = (type: Hurdle["type"]) => (i ? undefined : hurdles.find((hurdle) => hurdle.type === type)?.passive);
    const contest = {
      rolled: rolled[i],
      earns,
      pastWard: !!met("countermagic"),
      pastLevel: met("level"),
      casterPow: form.resisted && met("pow") === undefined ? pow : undefined,
    };
    const its = form.damage ? { ...sorcery, level: share, spare: 0 } : sorcery;
    return { type: "effect", name: `${form.name} ${its.level}`, detail: { sorcery: its, contest } };
  });
  return { at: form.damage ? "foe" : "anyone", parcels: [first as object], others, unsettled: "powGainEarned" };
}
