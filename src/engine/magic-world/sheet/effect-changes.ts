import { type Action, byId, removeById } from "../../core/action.ts";
import { nameKey } from "../../core/words.ts";
import type { Being, Effect } from "./character.ts";
import { changeEffects, effectTitle, endEffects, timeLeftText } from "./effects.ts";

/** Adds an effect. Two of one name on one target never add: the higher level stands, and the newer on a tie. */
export function addEffect(being: Being, effect: Effect): string[] {
  const rival = being.effects.find(
    (other) =>
      nameKey(other.name) === nameKey(effect.name) &&
      other.weaponId === effect.weaponId &&
      !(other.elsewhere || effect.elsewhere || effect.grants),
  );
  if (rival && rival.level > effect.level) return [`${effectTitle(rival)} is higher, and stands`];
  const lasts = effect.secondsLeft === undefined ? "" : ` for ${timeLeftText(being, effect.secondsLeft)}`;
  const consequences = changeEffects(being, () => {
    if (rival) removeById(being.effects, rival.id);
    being.effects.push(effect);
  });
  return [`${effectTitle(effect)}${lasts}${rival ? `, in place of ${effectTitle(rival)}` : ""}`, ...consequences];
}

/** A spell's bonuses go by its level, so they follow it. */
export function atLevel(effect: Effect, level: number): Effect {
  if (!effect.spell || !effect.level) return { ...effect, level };
  const modifiers = effect.modifiers.map((each) => ({
    ...each,
    amount: Math.round((each.amount * level) / effect.level),
  }));
  return { ...effect, level, modifiers };
}

export const endEffect =
  (id: string): Action<Being> =>
  (being) => {
    const effect = byId(being.effects, id);
    const [verdict, ...notes] = endEffects(being, (other) => other === effect);
    return { label: `Ended ${effectTitle(effect)}`, verdict, notes };
  };
