import { copyOf } from "../../engine/action/action.ts";
import type { Session } from "../../store/session.ts";
import { createSession, openSession } from "../../store/sessions.ts";
import { actorOf } from "../actor.ts";
import { askChoice, askFirst, askText } from "../controls/ask.tsx";
import { edit } from "../editing.ts";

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
  const sure = await askFirst(`Delete ${session.state.name}?`, ["The sheet and its log leave the list."], "Delete");
  if (sure) session.request({ type: "delete" });
}

export async function manageCharacter(id: string): Promise<void> {
  const session = (await openSession(id)) as Named | undefined;
  if (!session) return;
  const chosen = await askChoice(session.state.name, [
    { value: rename, name: "Rename" },
    { value: copy, name: "Make a copy" },
    { value: remove, name: "Delete" },
  ]);
  await chosen?.(session);
}
