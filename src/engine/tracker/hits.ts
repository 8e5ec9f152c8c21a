import type { Action } from "../core/action.ts";
import { applicable } from "../core/words.ts";
import { rollerFor } from "../dice/roll.ts";
import { type Turn, takeTurn, turnsNow } from "./order.ts";
import type { Rules, ToldBlow } from "./rules.ts";
import { about, deliver, type Fighter, type Scene, whoAtWhom } from "./scene.ts";
import type { Named } from "./table.ts";

// What is told to the referee, already rolled: "I hit the troll for 9".

export const LEFT_TO_THEM = "The parry and the armour are theirs";

/** Who is likely to have struck: those of the other side whose turn it is, and first any who roll for themselves. */
export const likelyStrikers = <Being>(order: readonly Turn<Being>[], target: Fighter<Being>): Turn<Being>[] =>
  turnsNow(order)
    .filter(({ fighter }) => fighter.inParty !== target.inParty)
    .sort((a, b) => +!!b.fighter.guest - +!!a.fighter.guest);

/** Takes a blow through the target's armour, and spends the turn of whoever struck it. */
export const hit =
  <Being extends Named, Played extends Scene<Being>>(
    rules: Rules<Being, Played>,
    targetId: string,
    blow: ToldBlow,
    turnId?: string,
  ): Action<Played> =>
  (scene, roller) => {
    const { amount } = blow;
    const target = rules.fighterOf(scene, targetId);
    const turn = rules.orderOf(scene).find(({ id }) => id === turnId);
    const striker = turn?.fighter;
    const news = rules.onBlow?.(scene, target, turn) ?? [];
    if (turn) takeTurn(scene.table, turn.id);
    if (striker) roller.report?.({ type: "dealt", who: striker.id, amount });
    const label = `${whoAtWhom(striker?.being, target.being)}: hit for ${amount}`;
    if (!target.guest) {
      const back = rules.turnedBack?.(target.being, blow);
      const outcome = { ...rules.takeBlow(blow)(target.being, rollerFor(roller, targetId)), label };
      if (!back || !striker) return outcome;
      const { verdict, notes = [] } = hit(rules, striker.id, back)(scene, roller);
      return {
        ...outcome,
        notes: [...about(striker.being, applicable([verdict])), ...(outcome.notes ?? []), ...notes],
      };
    }
    const detail = rules.blowDetail(blow);
    deliver(scene, target.guest, { type: "blow", amount, from: striker?.being.name, by: striker?.id, detail });
    return { label, verdict: `Hits for ${amount}`, notes: [...news, rules.leftToThem ?? LEFT_TO_THEM] };
  };

export const mend =
  <Being extends Named, Played extends Scene<Being>>(
    rules: Rules<Being, Played>,
    targetId: string,
    amount: number,
  ): Action<Played> =>
  (scene, roller) => {
    const { being, guest } = rules.fighterOf(scene, targetId);
    const label = `${being.name}: healing ${amount}`;
    if (!guest) return { ...rules.takeHealing(amount)(being, rollerFor(roller, targetId)), label };
    deliver(scene, guest, { type: "healing", amount });
    return { label, verdict: `Heals ${amount}`, tone: "good" };
  };
