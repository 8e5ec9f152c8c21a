import type { Action } from "../../core/action.ts";
import { factsAbout } from "../../core/facts.ts";
import { applicable, durationText } from "../../core/words.ts";
import { about, deliver, deliverToAll, whoAtWhom } from "../../tracker/scene.ts";
import { earnXp } from "../campaign/experience.ts";
import { xpText } from "../campaign/prices.ts";
import { rest } from "../campaign/rest.ts";
import { treasure } from "../sheet/goods.ts";
import { endNoted } from "./paper-spells.ts";
import { adventurersOf, fighterOf, type Scene } from "./scene.ts";

export interface Award {
  xp: number;
  money: number;
}

export const awardText = ({ xp, money }: Award): string =>
  applicable([xp && `${xpText(xp)} XP`, treasure.coinsText({ money })]).join(" and ");

/** Gives each of these the whole of an award. */
export const award =
  (fighterIds: readonly string[], { xp, money }: Award): Action<Scene> =>
  (scene, roller) => {
    const fighters = fighterIds.map((id) => fighterOf(scene, id));
    const facts = fighters.flatMap(({ id, being, guest }) => {
      if (guest && xp) deliver(scene, guest, { type: "xp", amount: xp });
      if (guest && money) deliver(scene, guest, { type: "loot", things: [], coins: { money } });
      being.money += money;
      return xp ? factsAbout(id, earnXp(xp)(being, roller).facts) : [];
    });
    if (money) facts.push({ type: "goods", name: "$", amount: money * fighters.length });
    const names = fighters.map(({ being }) => whoAtWhom(being)).join(", ");
    const given = awardText({ xp, money });
    return {
      label: `Awarded ${given}`,
      verdict: fighters.length > 1 ? `${given} each` : given,
      tone: "good",
      notes: [names],
      facts,
    };
  };

export const restParty =
  (seconds: number): Action<Scene> =>
  (scene, roller) => {
    const notes = adventurersOf(scene).flatMap(({ being, guest }) =>
      guest ? endNoted(guest, () => true) : about(being, rest(seconds)(being, roller).notes ?? []),
    );
    deliverToAll(scene, { type: "time", seconds, resting: true });
    return { label: "The party rests", verdict: durationText(seconds), notes };
  };
