import type { OpenRecord } from "../../../store/open-record.ts";
import { CharacterFrame, Frame, HOME_TABS } from "../../app/frame/frame.tsx";
import { logPages } from "../../app/log/log-pages.tsx";
import { pageOf } from "../../app/navigation.tsx";
import { openPad } from "../dice/pad.ts";

export async function logScreen([page]: string[], character?: OpenRecord<unknown>) {
  if (character) {
    return (
      <CharacterFrame record={character} tab="Log">
        {await logPages({ record: character, base: pageOf(character.id, "log"), page, of: "character" })}
      </CharacterFrame>
    );
  }
  const pad = (await openPad()) as OpenRecord<unknown>;
  return (
    <Frame title="Log" subtitle="Rolls made with no character open" record={pad} tabs={HOME_TABS} tab="Log">
      {await logPages({ record: pad, base: "#/log", page, of: "pad" })}
    </Frame>
  );
}
