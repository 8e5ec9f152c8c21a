import { useMemo } from "preact/hooks";
import type { Character } from "../../../../engine/fantasy-trip/sheet/character.ts";
import { adjustedDX, movement } from "../../../../engine/fantasy-trip/sheet/derived.ts";
import { actorOf } from "../../../app/actions/actor.ts";
import { CharacterFrame } from "../../../app/frame/frame.tsx";
import type { PageProps } from "../../../app/game.ts";
import { LastRoll } from "../../../app/log/last-roll.tsx";
import { RollList } from "./roll-list.tsx";
import { Vitals } from "./vitals.tsx";

export function PlayPage({ record }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(record), [record]);
  const character = record.state;
  return (
    <CharacterFrame
      record={record}
      tab="Play"
      subtitle={`Turn ${character.turnsPassed + 1} · DX ${adjustedDX(character).value} · MA ${movement(character).value}`}
      layout="wide-pools"
      top={<Vitals actor={actor} />}
      bottom={<LastRoll record={record} />}
    >
      <RollList actor={actor} />
    </CharacterFrame>
  );
}
