import { type DicePad, kind } from "../../engine/dice/dice-pad.kind.ts";
import { emptyPad } from "../../engine/dice/pad.ts";
import { commitStep, type Session } from "../../store/session.ts";
import { openOnly, openUnread } from "../../store/sessions.ts";
import { type Actor, actorOf } from "../actor.ts";

/** The record that holds saved and recent rolls, and the log of rolls made with no character open. */
export const openPad = (): Promise<Session<DicePad>> =>
  openOnly(kind, emptyPad).catch(() => openUnread(kind, emptyPad));

/** The pad, as changed from a screen whose Undo works on `screen`. That record leads the step, and so can undo it. */
export const padActor = (pad: Session<DicePad>, screen: Session<unknown>): Actor<DicePad> =>
  screen.id === pad.id
    ? actorOf(pad)
    : actorOf(pad, (event) =>
        commitStep([
          { session: screen, event: { ...event, changes: [] } },
          { session: pad, event },
        ]),
      );
