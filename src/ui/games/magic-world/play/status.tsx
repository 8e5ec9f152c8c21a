import { signed } from "../../../../engine/core/figure.ts";
import { CONDITION_NAMES } from "../../../../engine/magic-world/combat/conditions.ts";
import { isBroken, staffsOf } from "../../../../engine/magic-world/content/weapons.ts";
import { SITUATION_RULES } from "../../../../engine/magic-world/sheet/chances.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { isOverloaded } from "../../../../engine/magic-world/sheet/derived.ts";
import { effectTitle, timeLeftText } from "../../../../engine/magic-world/sheet/effects.ts";
import { changeStaffPow } from "../../../../engine/magic-world/sheet/pools.ts";
import { CONDITIONS, SITUATIONS } from "../../../../engine/magic-world/sheet/vocabulary.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { Pool } from "../../../kit/pool.tsx";
import { opening } from "./open-fight.ts";

/** All that is bearing on a being just now, a phrase each. */
export function statusOf(being: Being): string[] {
  return [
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

/** Staffs, and the effects in force. Its height is fixed, so that a new effect moves no button. */
export function StatusRow({ actor }: { actor: Actor<Being> }) {
  const status = statusOf(actor.state);
  const staffs = staffsOf(actor.state);
  return (
    <div class="pools">
      {staffs.map((weapon, i) => {
        const name = i ? `Staff ${i + 1}` : "Staff";
        return (
          <Pool
            key={weapon.id}
            name={name}
            unit={`${name.toLowerCase()} POW`}
            verbs={["Spend", "Regain"]}
            value={weapon.staff.POW - weapon.staff.powSpent}
            max={weapon.staff.POW}
            colour="gold"
            alarm={isBroken(weapon) ? "Destroyed" : undefined}
            onChange={(by) => actor.act(changeStaffPow(weapon.id, by))}
          />
        );
      })}
      <button
        type="button"
        class={status.length ? "tile status on" : "tile status"}
        onClick={opening((dialogs) => dialogs.openEffects(actor))}
      >
        <span>
          <strong>
            Effects{status.length > 1 && ` (${status.length})`}
            {status.length > 0 && ":"}
          </strong>{" "}
          {status.join(" · ") || <small>None. Tap to add one.</small>}
        </span>
      </button>
    </div>
  );
}
