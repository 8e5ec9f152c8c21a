import { type DicePad, kind } from "../../engine/dice/dice-pad.kind.ts";
import { emptyPad } from "../../engine/dice/pad.ts";
import type { Session } from "../../store/session.ts";
import { openOnly, openUnread } from "../../store/sessions.ts";

/** The record that holds saved and recent rolls, and the log of rolls made with no character open. */
export const openPad = (): Promise<Session<DicePad>> =>
  openOnly(kind, emptyPad).catch(() => openUnread(kind, emptyPad));
