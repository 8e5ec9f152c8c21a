import { plural } from "../../../../engine/core/words.ts";
import { spellOf } from "../../../../engine/magic-world/content/spells.ts";
import { abortCasting } from "../../../../engine/magic-world/magic/casting.ts";
import { planCasting } from "../../../../engine/magic-world/magic/casting-plan.ts";
import type { Power } from "../../../../engine/magic-world/magic/powers.ts";
import { asItActs, passTurn, type Turn } from "../../../../engine/magic-world/referee/order.ts";
import { agendaOf, type Fighter, findFighter } from "../../../../engine/magic-world/referee/scene.ts";
import {
  abandonSpell,
  againstGhost,
  beginSpell,
  dispelFault,
  releaseSpell,
  spellToStop,
  stillHolds,
} from "../../../../engine/magic-world/referee/sorcery.ts";
import { navigate } from "../../../app/navigation.tsx";
import { askChoice } from "../../../kit/ask.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { Footer, openDialog } from "../../../kit/dialog.tsx";
import { Warnings } from "../../../kit/warnings.tsx";
import { AbortTile, askCasting } from "../fight/casting.tsx";
import { placeOf } from "./referee-frame.tsx";
import { fighterActor, type SceneActor } from "./scene-actor.ts";
import { targetsFor } from "./targets.ts";

const ELSEWHERE = "elsewhere";

/** Asks whom a spell is for and how it is cast, then begins it. */
export async function askSpell(referee: SceneActor, caster: Fighter, power: Power): Promise<void> {
  const { forms } = spellOf(power.spell);
  const self = { value: caster.id, name: caster.being.name, about: "The caster" };
  const others = targetsFor(referee.state, caster);
  const options = [
    ...(forms[0].selfish ? [self, ...others] : [...others, self]),
    { value: ELSEWHERE, name: "No one here" },
  ];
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
  const answer = await askCasting(actor, power.id, { other: target?.being, preset, begun: begun?.name });
  if (answer?.aborted) await actor.act(abortCasting(answer.casting));
  else if (answer) await referee.act(beginSpell(caster.id, answer.casting, target?.id));
}

/** A spell that has been begun: it is cast, held over, or given up. */
export async function openBegunSpell(referee: SceneActor, turn: Turn): Promise<void> {
  const { table } = referee.state;
  const { id, being } = turn.fighter;
  const { spell } = agendaOf(table, id);
  if (!spell) return;
  const target = findFighter(referee.state, spell.targetId)?.being;
  const possible = stillHolds(being, spell.casting) && (target || !spell.targetId);
  const plan = possible && planCasting(asItActs(table, id, being), spell.casting, target);
  const dispel = dispelFault(referee.state, id);
  const wait = spell.due - table.roundsPassed;

  const action = await openDialog<ReturnType<typeof releaseSpell>>(`${being.name}: ${spell.name}`, (close) => (
    <>
      {plan ? (
        <>
          <p class="readout">{plan.target ? `On ${plan.target.name}: ${plan.does}` : plan.does}</p>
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
