import type { Action } from "../../../engine/action/action.ts";
import { keysOf } from "../../../engine/action/fields.ts";
import { signed } from "../../../engine/figure.ts";
import { SITUATION_RULES, toggleSituation } from "../../../engine/magic-world/chances.ts";
import type { Being, Effect } from "../../../engine/magic-world/character.ts";
import { CONDITION_NAMES } from "../../../engine/magic-world/conditions.ts";
import { isOverloaded } from "../../../engine/magic-world/derived.ts";
import { addEffect, effectTitle, endEffect, timeLeftText } from "../../../engine/magic-world/effects.ts";
import { beatOutFlames, endCondition } from "../../../engine/magic-world/hazards.ts";
import {
  describe,
  formOf,
  type Incoming,
  receiveSpell,
  type Sorcery,
} from "../../../engine/magic-world/spell-effects.ts";
import { SPELLS } from "../../../engine/magic-world/spells.ts";
import { CONDITIONS, SITUATIONS } from "../../../engine/magic-world/vocabulary.ts";
import type { Actor } from "../../actor.ts";
import { openActing } from "../../controls/acting.tsx";
import { askChoice, type Option } from "../../controls/ask.tsx";
import { Button, Tile } from "../../controls/buttons.tsx";
import { Footer, openDialog } from "../../controls/dialog.tsx";
import { Choice, NumberField, PickField, TextField, Toggle } from "../../controls/fields.tsx";
import { Warnings } from "../../controls/section.tsx";
import { edit } from "../../editing.ts";
import { createForm } from "../../form.ts";
import { RulesButton } from "../rules-button.tsx";
import { aimsOf } from "./casting.tsx";
import { askModifier } from "./checks.tsx";
import { ModifierFields, modifiersText } from "./modifier-fields.tsx";
import { firstWeapon, LevelChoice, SorceryOptions } from "./sorcery-fields.tsx";

async function askIncomingSpell(being: Being): Promise<Action<Being> | undefined> {
  const options = keysOf(SPELLS).flatMap((spell) =>
    SPELLS[spell].forms.flatMap(({ name, placed }, form) =>
      placed || (spell === "dispel" && aimsOf(being, spell, SPELLS.dispel.forms[0]).length === 0)
        ? []
        : [{ name, value: { spell, form } }],
    ),
  );
  const picked = await askChoice("A spell cast on me", options);
  if (!picked) return undefined;

  const chosen = formOf({ ...picked, level: 1 });
  const { name } = chosen;
  const aims: Option<string | undefined>[] = chosen.ends ? aimsOf(being, picked.spell, chosen) : [];
  const form = createForm<Sorcery & Incoming>({
    ...picked,
    level: 1,
    weaponIds: firstWeapon(being),
    aimedAt: aims[0]?.value,
  });
  const contested = being.effects.some(
    ({ spell, elsewhere }) => !elsewhere && /countermagic|protection/.test(spell ?? ""),
  );
  return openDialog<Action<Being>>(name, (close) => {
    const { casterPow, settled = false, ...sorcery } = form.value;
    return (
      <>
        <LevelChoice sorcery={sorcery} max={9} onChange={form.set} />
        <p class="readout">{describe(sorcery)}</p>
        <SorceryOptions sorcery={sorcery} target={being} onChange={form.set} />
        {aims.length > 0 && (
          <Choice name="Aimed at" value={sorcery.aimedAt} options={aims} onChange={form.to("aimedAt")} />
        )}
        <NumberField
          name="Resist the caster’s POW"
          value={casterPow}
          unset="willing"
          onChange={(value) => form.set({ casterPow: value || undefined })}
        />
        {contested && (
          <Toggle
            name="It has already got through"
            about="No contest is rolled"
            value={settled}
            onChange={form.to("settled")}
          />
        )}
        <Footer>
          <RulesButton topic={`spell:${sorcery.spell}`} />
          <Button class="primary" onClick={() => close(receiveSpell(sorcery, { casterPow, settled }))}>
            Apply
          </Button>
        </Footer>
      </>
    );
  });
}

/** Edits an effect, or makes a new one. */
function askEffect(being: Being, effect: Effect, confirm: string): Promise<Effect | undefined> {
  const form = createForm(effect);
  const { roundSeconds } = being.rulings;
  const lasts = (unit: number) => (count: number) => form.set({ secondsLeft: count * unit || undefined });
  const weapons = being.weapons.map(({ id, name }) => ({ value: id as string | undefined, name }));
  return openDialog<Effect>(effect.name ? effectTitle(effect) : "An effect of your own", (close) => {
    const { name, level, secondsLeft, modifiers, weaponId, note } = form.value;
    const left = (unit: number) => secondsLeft && Math.ceil(secondsLeft / unit);
    const setLevel = (to: number) => {
      // A spell's bonuses go by its level, so they follow it.
      const scaled = modifiers.map((each) => ({ ...each, amount: Math.round((each.amount * to) / level) }));
      form.set({ level: to, modifiers: effect.spell && level ? scaled : modifiers });
    };
    return (
      <>
        {note && <p class="hint">{note}</p>}
        <TextField name="Name" value={name} onChange={form.to("name")} />
        <div class="row">
          <NumberField
            class="stacked"
            name="Level"
            value={level || undefined}
            min={effect.spell ? 1 : 0}
            onChange={setLevel}
          />
          <NumberField
            class="stacked"
            name="Rounds"
            value={left(roundSeconds)}
            unset="no end"
            onChange={lasts(roundSeconds)}
          />
          <NumberField class="stacked" name="Minutes" value={left(60)} unset="no end" onChange={lasts(60)} />
        </div>
        <ModifierFields being={being} value={modifiers} onChange={form.to("modifiers")} />
        {modifiers.some(({ stat }) => /^(attack|parry|damage)$/.test(stat)) && (
          <PickField
            name="On"
            value={weaponId}
            options={[{ value: undefined, name: "Every weapon" }, ...weapons]}
            onChange={form.to("weaponId")}
          />
        )}
        <Footer>
          {effect.spell && <RulesButton topic={`spell:${effect.spell}`} otherwise="casting" />}
          <Button class="primary" onClick={() => close({ ...form.value, name: name || "Effect" })}>
            {confirm}
          </Button>
        </Footer>
      </>
    );
  });
}

async function askOwnEffect(being: Being): Promise<Action<Being> | undefined> {
  const made = await askEffect(being, { id: "", name: "", level: 0, modifiers: [], note: "" }, "Add");
  if (!made) return undefined;
  return (draft, roller) => {
    const [verdict, ...notes] = addEffect(draft, { ...made, id: roller.newId() });
    return { label: `Added ${made.name}`, verdict, notes };
  };
}

async function changeEffect(actor: Actor<Being>, effect: Effect): Promise<void> {
  const changed = await askEffect(actor.state, effect, "Save");
  if (!changed) return;
  await edit(actor, `Changed ${effectTitle(changed)}`, (being) => {
    being.effects = being.effects.map((each) => (each.id === effect.id ? changed : each));
  });
}

function effectAbout(being: Being, { secondsLeft, elsewhere, weaponId, modifiers }: Effect): string {
  const weapon = being.weapons.find(({ id }) => id === weaponId)?.name;
  const left = secondsLeft ? `${timeLeftText(being, secondsLeft)} left` : "until ended";
  return [elsewhere && "cast elsewhere", weapon, modifiersText(being, modifiers), left].filter(Boolean).join(" · ");
}

function InForce({
  name,
  about,
  onOpen,
  onEnd,
}: {
  name: string;
  about?: string;
  onOpen?(): unknown;
  onEnd(): unknown;
}) {
  return (
    <div class="row">
      {onOpen ? <Tile name={name} about={about} onClick={onOpen} /> : <p class="tile quiet">{name}</p>}
      <Button class="narrow" label={`End ${name}`} onClick={onEnd}>
        End
      </Button>
    </div>
  );
}

export async function openEffects(actor: Actor<Being>): Promise<void> {
  await openActing(actor, "Effects", (close) => {
    const being = actor.state;
    const adding = (ask: typeof askOwnEffect) => async () => {
      const answer = await ask(being);
      if (answer) close(answer);
    };
    return (
      <>
        <Warnings of={[isOverloaded(being) && "The load is above STR. The referee decides what that hinders."]} />
        {CONDITIONS.filter((id) => being.conditions[id]).map((id) => (
          <InForce key={id} name={CONDITION_NAMES[id]} onEnd={() => actor.act(endCondition(id))} />
        ))}
        {being.conditions.alight && <Button onClick={() => close(beatOutFlames)}>Beat out the flames: POW ×4</Button>}
        {SITUATIONS.filter((id) => being.situations[id]).map((id) => (
          <InForce key={id} name={SITUATION_RULES[id].name} onEnd={() => actor.act(toggleSituation(id))} />
        ))}
        {being.modifier !== 0 && (
          <Tile name="Modifier" value={signed(being.modifier)} onClick={() => askModifier(actor)} />
        )}
        {being.effects.map((effect) => (
          <InForce
            key={effect.id}
            name={effectTitle(effect)}
            about={effectAbout(being, effect)}
            onOpen={() => changeEffect(actor, effect)}
            onEnd={() => actor.act(endEffect(effect.id))}
          />
        ))}
        <Footer>
          <Button onClick={adding(askOwnEffect)}>An effect of your own</Button>
          <Button class="primary" onClick={adding(askIncomingSpell)}>
            A spell cast on me
          </Button>
        </Footer>
      </>
    );
  });
}
