import type { SpellForm } from "../../../../engine/magic-world/content/spells.ts";
import type { Casting, CastingPlan } from "../../../../engine/magic-world/magic/casting-plan.ts";
import { undoableOn } from "../../../../engine/magic-world/magic/dispelling.ts";
import { magicThings } from "../../../../engine/magic-world/magic/powers.ts";
import { meetsCountermagic } from "../../../../engine/magic-world/magic/spell-effects.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import type { Option } from "../../../kit/ask.tsx";
import { Choice, NumberField } from "../../../kit/fields.tsx";
import type { Form } from "../../../kit/form.ts";

/** The things on a sheet that this form can be aimed at. */
export function aimsOf(being: Being, form: SpellForm): Option<string>[] {
  if (form.learnsWord) {
    const unknown = magicThings(being).filter(({ magic }) => magic.powers.some(({ wordKnown }) => !wordKnown));
    return unknown.map(({ id, name }) => ({ value: id, name }));
  }
  return undoableOn(being, form).map(({ id, name }) => ({ value: id, name }));
}

interface TargetProps {
  being: Being;
  plan: CastingPlan;
  form: Form<Casting>;
  begun?: string;
}

export function TargetFields({ being, plan, form, begun }: TargetProps) {
  const { onSelf, aimedAt, targetPow, targetCountermagic, againstLevel } = form.value;
  const other = plan.target === being ? undefined : plan.target;
  const aims = aimsOf(other ?? being, plan.form);
  const mayBeSelf = !plan.form.placed && !plan.form.ends && !other;
  const atAnother = !plan.form.placed && plan.target !== being && !(aimedAt && !other);
  // Zero clears a figure: a target with no POW or Countermagic needs no roll.
  const optional = (key: "targetPow" | "targetCountermagic") => (value: number) =>
    form.set({ [key]: value || undefined });
  return (
    <>
      {mayBeSelf && (
        <Choice
          name="Target"
          value={!!onSelf}
          options={[
            { value: true, name: "On myself" },
            { value: false, name: "On another" },
          ]}
          onChange={form.to("onSelf")}
        />
      )}
      {(aims.length > 0 || begun) && (
        <Choice<string | undefined>
          name="Aimed at"
          value={aimedAt}
          options={[...aims, { value: undefined, name: begun ? `${begun}, begun` : "Something else" }]}
          onChange={form.to("aimedAt")}
        />
      )}
      {plan.form.against && !aimedAt && !begun && (
        <NumberField
          name={plan.form.against}
          value={againstLevel}
          unset="not known"
          onChange={form.to("againstLevel")}
        />
      )}
      {atAnother && (
        <div class="row">
          <NumberField
            class="stacked"
            name="Target’s POW"
            value={targetPow}
            unset={plan.form.resisted && !other ? "not given" : "no contest"}
            onChange={optional("targetPow")}
          />
          {!other && meetsCountermagic(plan.form) && (
            <NumberField
              class="stacked"
              name="Its Countermagic"
              value={targetCountermagic}
              onChange={optional("targetCountermagic")}
            />
          )}
        </div>
      )}
    </>
  );
}
