import { plural } from "../../../../engine/core/words.ts";
import { spellIn } from "../../../../engine/magic-world/content/house-spells.ts";
import { abortCasting } from "../../../../engine/magic-world/magic/casting.ts";
import { planCasting } from "../../../../engine/magic-world/magic/casting-plan.ts";
import type { Power } from "../../../../engine/magic-world/magic/powers.ts";
import { splitLevels } from "../../../../engine/magic-world/magic/spell-effects.ts";
import { asItActs, type Turn } from "../../../../engine/magic-world/referee/order.ts";
import {
  agendaOf,
  type Fighter,
  fighterOf,
  findFighter,
  sheetOf,
} from "../../../../engine/magic-world/referee/scene.ts";
import {
  abandonSpell,
  againstGhost,
  beginSpell,
  dispelFault,
  releaseSpell,
  spellToStop,
  stillHolds,
} from "../../../../engine/magic-world/referee/sorcery.ts";
import { passTurn } from "../../../../engine/tracker/order.ts";
import { deliver, stanceTold } from "../../../../engine/tracker/scene.ts";
import type { Guest } from "../../../../engine/tracker/table.ts";
import { navigate } from "../../../app/navigation.tsx";
import { targetsFor } from "../../../app/tracker/glances.ts";
import { fighterActor, named } from "../../../app/tracker/scene-actor.ts";
import { askChoice, type Option } from "../../../kit/ask.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { Footer, openDialog } from "../../../kit/dialog.tsx";
import { Warnings } from "../../../kit/warnings.tsx";
import { AbortTile, askCasting } from "../fight/casting.tsx";
import { askOwnEffect } from "../fight/effect-editor.tsx";
import { placeOf, type SceneActor } from "./scene-actor.ts";

const ELSEWHERE = "elsewhere";
const NO_ONE = { value: ELSEWHERE, name: "No one here" };

/** Who stands in each circle after the first. Undefined if the referee backs out. */
async function askCircles(fighters: Option<string>[], firstId: string, circles: number) {
  const ids = [firstId];
  while (ids.length < circles) {
    const free = fighters.filter(({ value }) => !ids.includes(value));
    const id = await askChoice(`Circle ${ids.length + 1} of ${circles}`, [...free, NO_ONE]);
    if (!id) return undefined;
    if (id === ELSEWHERE) break;
    ids.push(id);
  }
  return ids.slice(1);
}

/** Asks whom a spell is for and how it is cast, then begins it. */
export async function askSpell(referee: SceneActor, caster: Fighter, power: Power): Promise<void> {
  const { forms } = spellIn(power);
  const self = { value: caster.id, name: caster.being.name, about: "The caster" };
  const others = targetsFor(referee, caster);
  const options = [...(forms[0].selfish ? [self, ...others] : [...others, self]), NO_ONE];
  const takesTarget = forms.some((form) => !form.placed || form.dismisses);
  const chosen = takesTarget ? await askChoice("Cast it on", options) : ELSEWHERE;
  if (!chosen) return;

  const onSelf = chosen === caster.id;
  const target = onSelf ? undefined : findFighter(referee.state, chosen);
  const willing = target?.inParty === caster.inParty && { targetPow: undefined };
  const actor = fighterActor(referee, caster.id);
  const begun = spellToStop(referee.state, power.spell, target?.id);
  const preset = {
    onSelf,
    ...willing,
    againstLevel: begun?.casting.level,
    ...againstGhost(power.spell, target?.being),
  };
  const told = stanceTold(target?.guest);
  const answer = await askCasting(actor, power.id, { other: sheetOf(target), told, preset, begun: begun?.name });
  if (answer?.aborted) await actor.act(abortCasting(answer.casting));
  else if (answer) {
    const { form, sorcery } = planCasting(caster.being, answer.casting);
    const circles = target && form.damage ? splitLevels(sorcery)[1] + 1 : 1;
    const otherIds = await askCircles(others, chosen, circles);
    if (otherIds) await referee.act(beginSpell(caster.id, answer.casting, target?.id, otherIds));
  }
}

/** A spell that has been begun: it is cast, held over, or given up. */
export async function openBegunSpell(referee: SceneActor, turn: Turn): Promise<void> {
  const { table } = referee.state;
  const { id, being } = turn.fighter;
  const { spell } = agendaOf(table, id);
  if (!spell) return;
  const aimedAt = findFighter(referee.state, spell.targetId);
  const target = sheetOf(aimedAt);
  const possible = stillHolds(being, spell.casting) && (aimedAt || !spell.targetId);
  const plan = possible && planCasting(asItActs(table, id, being), spell.casting, target);
  const on = aimedAt?.guest ?? (plan ? plan.target : undefined);
  const dispel = dispelFault(referee.state, id);
  const wait = spell.due - table.roundsPassed;

  const action = await openDialog<ReturnType<typeof releaseSpell>>(`${being.name}: ${spell.name}`, (close) => (
    <>
      {plan ? (
        <>
          <p class="readout">{on ? `On ${on.name}: ${plan.does}` : plan.does}</p>
          <Warnings
            of={[
              wait > 0 && `From the book, it needs ${plural(wait, "round")} more.`,
              dispel && `${dispel}.`,
              ...plan.faults,
              ...plan.dangers,
            ]}
          />
        </>
      ) : (
        <p>The spell or its target has gone.</p>
      )}
      <Button onClick={() => navigate(placeOf("fighter", id))}>Open {being.name}</Button>
      <AbortTile onClick={() => close(abandonSpell(id))} />
      <Footer>
        <Button class="narrow" onClick={() => close(passTurn(turn))}>
          Hold
        </Button>
        {plan && (
          <Button class="primary" onClick={() => close(releaseSpell(id))}>
            Cast {plan.chance.value}%
          </Button>
        )}
      </Footer>
    </>
  ));
  if (action) await referee.act(action);
}

/** An effect of the referee's own, for a player's sheet to take. */
export async function sendEffect(referee: SceneActor, guest: Guest): Promise<void> {
  const adding = await askOwnEffect(fighterOf(referee.state, guest.id).being);
  if (!adding) return;
  await referee.act((scene, roller) => {
    const { being } = fighterOf(scene, guest.id);
    const outcome = adding(being, roller);
    const effect = being.effects.at(-1);
    if (effect) deliver(scene, guest, { type: "effect", name: effect.name, detail: { effect } });
    return { ...outcome, label: named(outcome.label, guest) };
  });
}
