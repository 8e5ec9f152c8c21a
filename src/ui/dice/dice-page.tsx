import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { DicePad } from "../../engine/dice/dice-pad.kind.ts";
import type { Session } from "../../store/session.ts";
import { Choice, optionsOf } from "../controls/fields.tsx";
import { LastRoll } from "../controls/last-roll.tsx";
import type { PanelProps } from "../game.ts";
import { GAMES } from "../games.ts";
import { CharacterFrame, Frame, HOME_TABS } from "../shell/frame.tsx";
import { useWakeLock } from "../shell/wake-lock.ts";
import { DicePanel } from "./dice-panel.tsx";
import { openPad } from "./pad.ts";

const PLAIN = "Any dice";

function DicePage({ character, pad }: { character?: Session<unknown>; pad: Session<DicePad> }) {
  useWakeLock();
  const open = useSignal<{ name: string; Panel?: ComponentType<PanelProps<unknown>> }>({ name: PLAIN });
  const session = character ?? (pad as Session<unknown>);
  const games = GAMES.filter(({ id }) => !character || id === character.kind.id);
  const panels = new Map(games.flatMap((game) => Object.entries(game.dicePanels)));
  const show = async (name: string) => {
    open.value = { name, Panel: await panels.get(name)?.() };
  };

  const { name, Panel } = open.value;
  const frame = { session, tab: "Dice", bottom: <LastRoll session={session} /> };
  const content = (
    <>
      <div class="roll-kinds">
        <Choice name="Kind of roll" value={name} options={optionsOf([PLAIN, ...panels.keys()])} onChange={show} />
      </div>
      {Panel ? <Panel session={session} character={character?.state} /> : <DicePanel session={session} pad={pad} />}
    </>
  );
  return character ? (
    <CharacterFrame {...frame}>{content}</CharacterFrame>
  ) : (
    <Frame title="Dice" tabs={HOME_TABS} {...frame}>
      {content}
    </Frame>
  );
}

export const diceScreen = async (character?: Session<unknown>) => (
  <DicePage character={character} pad={await openPad()} />
);
