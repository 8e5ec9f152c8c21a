import { copyOf } from "../../engine/action/action.ts";
import type { Session } from "../../store/session.ts";
import { createSession, openSession } from "../../store/sessions.ts";
import { actorOf } from "../actor.ts";
import { askChoice, askFirst, askText } from "../controls/ask.tsx";
import { edit } from "../editing.ts";
import { backUpOne, canShareFiles } from "../safety/back-up.ts";
import { sendByCode, sendByLink } from "../safety/send.tsx";
import { notify } from "../shell/notice.tsx";

/** Every game's character has a `name`. */
type Named = Session<{ name: string }>;

async function rename(session: Named): Promise<void> {
  const name = await askText("Rename", { value: session.state.name });
  if (name) await edit(actorOf(session), `Renamed to ${name}`, (draft) => Object.assign(draft, { name }));
}

async function copy({ kind, state }: Named): Promise<void> {
  createSession(kind, { ...copyOf(state), name: `${state.name} (copy)` });
}

async function remove(session: Named): Promise<void> {
  const reason = "You can restore the sheet and its log from Deleted characters, until you erase them there.";
  const sure = await askFirst(`Delete ${session.state.name}?`, [reason], "Delete");
  if (sure) session.request({ type: "delete" });
}

async function manage(id: string): Promise<void> {
  const session = (await openSession(id)) as Named | undefined;
  if (!session) return;
  const record = session.record.peek();
  const share = { value: () => backUpOne(record, "share"), name: "Share a backup", about: "By mail, chat or cloud" };
  const chosen = await askChoice<(session: Named) => Promise<unknown>>(session.state.name, [
    { value: rename, name: "Rename" },
    { value: copy, name: "Make a copy" },
    { value: () => backUpOne(record, "save"), name: "Save a backup", about: "A file with the sheet and its log" },
    ...(canShareFiles() ? [share] : []),
    { value: () => sendByCode(record), name: "Show as a QR code", about: "To another phone, with no signal" },
    { value: () => sendByLink(record), name: "Send as a link", about: "The link itself carries the sheet" },
    { value: remove, name: "Delete" },
  ]);
  await chosen?.(session);
}

export const manageCharacter = (id: string): Promise<void> => manage(id).catch((error) => notify(error.message));
