import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Being, Character } from "../../../engine/magic-world/sheet/character.ts";
import { armourPoints, score } from "../../../engine/magic-world/sheet/derived.ts";
import { nextRound } from "../../../engine/magic-world/sheet/time.ts";
import { type Actor, actorOf } from "../../actor.ts";
import { Button } from "../../controls/buttons.tsx";
import { LastRoll } from "../../controls/last-roll.tsx";
import type { PageProps } from "../../game.ts";
import { CharacterFrame } from "../../shell/frame.tsx";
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

export function PlayPage({ session }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(session), [session]);
  const character = actor.state;

  // The dialogs are fetched at the first touch, so that they are ready by the time that one is wanted.
  useEffect(() => {
    const warm = () => loadFightDialogs().catch(() => undefined);
    addEventListener("pointerdown", warm, { once: true });
    return () => removeEventListener("pointerdown", warm);
  }, []);

  return (
    <CharacterFrame
      session={session}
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
      bottom={<LastRoll session={session} />}
    >
      <RollList actor={actor} />
    </CharacterFrame>
  );
}
