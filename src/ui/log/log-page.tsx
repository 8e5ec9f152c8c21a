import type { Session } from "../../store/session.ts";
import { openPad } from "../dice/pad.ts";
import { CharacterFrame, Frame, HOME_TABS } from "../shell/frame.tsx";
import { LogView } from "./log-view.tsx";

export async function logScreen(character?: Session<unknown>) {
  if (character) {
    return (
      <CharacterFrame session={character} tab="Log">
        <LogView session={character} />
      </CharacterFrame>
    );
  }
  const pad = (await openPad()) as Session<unknown>;
  return (
    <Frame title="Log" subtitle="Rolls made with no character open" session={pad} tabs={HOME_TABS} tab="Log">
      <LogView session={pad} />
    </Frame>
  );
}
