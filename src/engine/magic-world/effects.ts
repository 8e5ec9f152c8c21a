import { type Action, byId, removeById } from "../action/action.ts";
import { durationText, nameKey, plural } from "../words.ts";
import type { Being, Effect } from "./character.ts";
import { vitality } from "./derived.ts";
import { watchVitality } from "./pools.ts";

export const effectTitle = ({ name, level }: Effect): string => (level ? `${name} ${level}` : name);

/** Rounds while a fight could outlast it, and clock time beyond that. */
export function timeLeftText(being: Being, seconds: number): string {
  const rounds = Math.ceil(seconds / being.rulings.roundSeconds);
  return rounds < 100 ? plural(rounds, "round") : durationText(Math.ceil(seconds / 60) * 60);
}

/** The effect of a spell on the being itself. */
export const ownEffect = (being: Being, spell: string): Effect | undefined =>
  being.effects.find((effect) => effect.spell === spell && !effect.elsewhere);

/** An effect's coming or going can kill, but never raises the dead. */
function changeEffects(being: Being, change: () => void): string[] {
  const wasDead = vitality(being) === "dead";
  return watchVitality(being, () => {
    change();
    if (wasDead && vitality(being) !== "dead") being.staysDead = true;
  });
}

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

/** Removes the matching effects and announces each. */
export function endEffects(being: Being, ends: (effect: Effect) => boolean): string[] {
  const ended = being.effects.filter(ends);
  if (ended.length === 0) return [];
  const consequences = changeEffects(being, () => {
    being.effects = being.effects.filter((effect) => !ended.includes(effect));
  });
  return [...ended.map((effect) => `${effectTitle(effect)} ends`), ...consequences];
}

/** Fighting, casting and falling break the concentration that Invisibility needs. */
export function breakInvisibility(being: Being): string[] {
  const effect = ownEffect(being, "invisibility");
  return endEffects(being, (other) => other === effect);
}

export const endEffect =
  (id: string): Action<Being> =>
  (being) => {
    const effect = byId(being.effects, id);
    const [verdict, ...notes] = endEffects(being, (other) => other === effect);
    return { label: `Ended ${effectTitle(effect)}`, verdict, notes };
  };
