import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Being, Character } from "../../../../engine/magic-world/sheet/character.ts";
import { armourPoints, score } from "../../../../engine/magic-world/sheet/derived.ts";
import { nextRound } from "../../../../engine/magic-world/sheet/time.ts";
import { type Actor, actorOf } from "../../../app/actions/actor.ts";
import { CharacterFrame } from "../../../app/frame/frame.tsx";
import type { PageProps } from "../../../app/game.ts";
import { LastRoll } from "../../../app/log/last-roll.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { loadFightDialogs, opening } from "./open-fight.ts";
import { RollList } from "./roll-list.tsx";
import { Vitals } from "./vitals.tsx";

export function Actions({ actor, children }: { actor: Actor<Being>; children: ComponentChildren }) {
  return (
    <div class="row actions">
      <Button class="primary" onClick={opening((dialogs) => dialogs.openDamage(actor))}>
        Take damage
      </Button>
      <Button onClick={opening((dialogs) => dialogs.openHealing(actor))}>Heal</Button>
      <Button onClick={opening((dialogs) => dialogs.openRest(actor))}>Rest</Button>
      {children}
    </div>
  );
}

export function PlayPage({ record }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(record), [record]);
  const character = actor.state;

  // The dialogs are fetched at the first touch, so that they are ready by the time that one is wanted.
  useEffect(() => {
    const warm = () => loadFightDialogs().catch(() => undefined);
    addEventListener("pointerdown", warm, { once: true });
    return () => removeEventListener("pointerdown", warm);
  }, []);

  return (
    <CharacterFrame
      record={record}
      tab="Play"
      subtitle={`Round ${character.roundsPassed + 1} · DEX ${score(character, "DEX")} · armour ${armourPoints(character).value}`}
      top={
        <>
          <Vitals actor={actor} />
          <Actions actor={actor}>
            <Button onClick={() => actor.act(nextRound)}>Next round</Button>
          </Actions>
        </>
      }
      bottom={<LastRoll record={record} />}
    >
      <RollList actor={actor} />
    </CharacterFrame>
  );
}
