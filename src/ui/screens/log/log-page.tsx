import type { OpenRecord } from "../../../store/open-record.ts";
import { CharacterFrame, Frame, HOME_TABS } from "../../app/frame/frame.tsx";
import { LogView } from "../../app/log/log-view.tsx";
import { openPad } from "../dice/pad.ts";

export async function logScreen(character?: OpenRecord<unknown>) {
  if (character) {
    return (
      <CharacterFrame record={character} tab="Log">
        <LogView record={character} />
      </CharacterFrame>
    );
  }
  const pad = (await openPad()) as OpenRecord<unknown>;
  return (
    <Frame title="Log" subtitle="Rolls made with no character open" record={pad} tabs={HOME_TABS} tab="Log">
      <LogView record={pad} />
    </Frame>
  );
}
