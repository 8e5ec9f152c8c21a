import type { Action } from "../../core/action.ts";
import { MINUTE } from "../../core/words.ts";
import type { Being } from "../sheet/character.ts";
import { currentPow, maxHitPoints, vitality } from "../sheet/derived.ts";
import { restoreHitPoints } from "../sheet/pools.ts";

export const REVIVAL_SECONDS = 15 * MINUTE;

/** Why Heal cannot bring this being back, if it is dead and beyond it. */
export function revivalFault(being: Being): string | undefined {
  if (vitality(being) !== "dead") return undefined;
  if (currentPow(being) <= 0) return "Heal cannot restore lost POW.";
  if (being.secondsDead > REVIVAL_SECONDS) return "Dead for more than 15 minutes: too late for Heal.";
  if (being.damage > 2 * maxHitPoints(being).value) return "The damage is more than twice the hit points: beyond Heal.";
  return undefined;
}

export interface Healed {
  healed: number;
  notes: string[];
}

export function heal(being: Being, amount: number): Healed {
  const fault = revivalFault(being);
  if (fault) return { healed: 0, notes: [fault] };
  const healed = Math.min(amount, Math.max(0, being.damage - being.poisoned));
  const left = healed < amount && being.poisoned ? [`${being.poisoned} from poison is beyond Heal`] : [];
  return { healed, notes: [...restoreHitPoints(being, healed), ...left] };
}

/** Healing from someone else. With `overrule`, the referee waives the limits on revival and poison. */
export const receiveHealing =
  (amount: number, overrule = false): Action<Being> =>
  (being) => {
    const { healed, notes } = overrule
      ? { healed: Math.min(amount, being.damage), notes: restoreHitPoints(being, amount) }
      : heal(being, amount);
    return { label: `Healing ${amount}`, verdict: `${healed} healed`, tone: healed ? "good" : "plain", notes };
  };

/** Only Heal brings back the dead. */
export const receiveFirstAid =
  (amount: number): Action<Being> =>
  (being, roller) =>
    vitality(being) === "dead"
      ? { label: "First Aid", verdict: "No help to the dead" }
      : receiveHealing(amount)(being, roller);

/** Healing that the referee allows against poison, which it mends before any other wound. */
export const mendPoison =
  (amount: number): Action<Being> =>
  (being, roller) => {
    being.poisoned = Math.max(0, being.poisoned - amount);
    return { ...receiveHealing(amount, true)(being, roller), label: `Healing ${amount}, poison first` };
  };
