import { signed } from "../../../../engine/core/figure.ts";
import { nextRollText } from "../../../../engine/core/next-roll.ts";
import { CONDITION_NAMES } from "../../../../engine/magic-world/combat/conditions.ts";
import { SITUATION_RULES, toggleSituation } from "../../../../engine/magic-world/sheet/chances.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { isOverloaded } from "../../../../engine/magic-world/sheet/derived.ts";
import { effectTitle, timeLeftText } from "../../../../engine/magic-world/sheet/effects.ts";
import { CONDITIONS, SITUATIONS } from "../../../../engine/magic-world/sheet/vocabulary.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { EffectsTile } from "../../../app/play/roll.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { Section } from "../../../kit/section.tsx";
import { opening } from "./open-fight.ts";

type Props = { actor: Actor<Being> };

/** All that is bearing on a being just now, a phrase each. */
export function statusOf(being: Being): string[] {
  return [
    ...(being.nextModifier ? [nextRollText(being)] : []),
    ...CONDITIONS.filter((id) => being.conditions[id]).map((id) => CONDITION_NAMES[id]),
    ...SITUATIONS.filter((id) => being.situations[id]).map((id) => SITUATION_RULES[id].name),
    ...(being.modifier ? [`Modifier ${signed(being.modifier)}`] : []),
    ...being.effects.map((effect) =>
      effect.secondsLeft
        ? `${effectTitle(effect)}, ${timeLeftText(being, effect.secondsLeft)}`
        : `${effectTitle(effect)}${effect.casting ? ", done" : ""}`,
    ),
    ...(isOverloaded(being) ? ["Overloaded"] : []),
  ];
}

export function StatusTile({ actor }: Props) {
  const status = statusOf(actor.state);
  return <EffectsTile status={status} onClick={opening((dialogs) => dialogs.openEffects(actor))} />;
}

export function Situations({ actor }: Props) {
  const being = actor.state;
  const shoots = being.weapons.some((weapon) => weapon.kind === "missile");
  const matters = (id: (typeof SITUATIONS)[number]) =>
    id === "daylight" ? being.traits.includes("dayBlind") : shoots || !SITUATION_RULES[id].onShots;
  return (
    <Section title="Situation">
      <div class="grid thirds situations">
        {SITUATIONS.filter((id) => being.situations[id] || matters(id)).map((id) => (
          <Button key={id} pressed={being.situations[id]} onClick={() => actor.act(toggleSituation(id))}>
            {SITUATION_RULES[id].name}
          </Button>
        ))}
        <Button pressed={!!being.modifier} onClick={opening((dialogs) => dialogs.askModifier(actor))}>
          Modifier {signed(being.modifier)}
        </Button>
      </div>
    </Section>
  );
}
