import { useMemo } from "preact/hooks";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import { adjustedDX, movement } from "../../../engine/fantasy-trip/sheet/derived.ts";
import { actorOf } from "../../actor.ts";
import { LastRoll } from "../../controls/last-roll.tsx";
import type { PageProps } from "../../game.ts";
import { CharacterFrame } from "../../shell/frame.tsx";
import { RollList } from "./roll-list.tsx";
import { Vitals } from "./vitals.tsx";

export function PlayPage({ session }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(session), [session]);
  const character = session.state;
  return (
    <CharacterFrame
      session={session}
      tab="Play"
      subtitle={`Turn ${character.turnsPassed + 1} · DX ${adjustedDX(character).value} · MA ${movement(character).value}`}
      layout="wide-pools"
      top={<Vitals actor={actor} />}
      bottom={<LastRoll session={session} />}
    >
      <RollList actor={actor} />
    </CharacterFrame>
  );
}
