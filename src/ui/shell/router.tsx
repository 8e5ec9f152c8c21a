import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { lastPlace } from "../../store/preferences.ts";
import { openSession } from "../../store/sessions.ts";
import type { Screen } from "../game.ts";
import { gameOf } from "../games.ts";
import { safety } from "../safety/load.ts";
import { Fault, Guarded } from "./fault.tsx";
import { closeDialogsAbove } from "./history.ts";
import { ROSTER } from "./navigation.tsx";

export const screen = signal<ComponentChildren>();

const roster: Screen = async () => (await import("../roster/roster.tsx")).rosterScreen();
const dice = () => import("../dice/dice-page.tsx");
const log = () => import("../log/log-page.tsx");

const entry = <Value,>(table: Record<string, Value> | undefined, name = "") =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

const character: Screen = async ([id = "", page = "play", ...path]) => {
  const session = await openSession(id);
  const game = session && !session.record.peek().deletedAt && gameOf(session.kind.id);
  if (!game) return undefined;
  if (page === "dice") return (await dice()).diceScreen(session);
  if (page === "log") return (await log()).logScreen(session);
  const Page = await entry(game.pages, page)?.();
  return Page && <Page session={session} path={path} />;
};

const SCREENS: Record<string, Screen> = {
  characters: roster,
  c: character,
  device: async () => (await import("../device/device-page.tsx")).deviceScreen(),
  dice: async () => (await dice()).diceScreen(),
  log: async () => (await log()).logScreen(),
};

/** Undefined where the address leads nowhere. */
function resolve(hash: string): Promise<ComponentChildren> | undefined {
  const [name = "", ...path] = hash.split("/").slice(1);
  return entry(SCREENS, name)?.(path) ?? entry(gameOf(name)?.screens, path[0])?.(path.slice(1));
}

/** A launch from the home screen has no place in its address, and goes back to the last one. */
const place = () => location.hash || lastPlace.peek() || ROSTER;

let visits = 0;

/** The old screen stays until the new one is ready, so nothing flashes in between. */
async function show(): Promise<void> {
  const visit = ++visits;
  const hash = place();
  let opened = true;
  const view = await resolve(hash)?.catch((error) => {
    opened = false;
    return <Fault error={error} retry={show} />;
  });
  if (visit !== visits) return;
  if (!view && hash !== ROSTER) {
    history.replaceState(null, "", ROSTER);
    await show();
    // A link that carries a character is no screen, so it has just left the history, and is never the remembered place.
    if (hash.startsWith("#/receive/")) void safety().then(({ receiveLink }) => receiveLink(hash));
    return;
  }
  // Dialogs go with the screen that they cover, and not before, or it could be tapped while out of date.
  closeDialogsAbove(0);
  screen.value = <Guarded key={visit}>{view}</Guarded>;
  if (opened) lastPlace.value = hash;
  if (!location.hash) history.replaceState(history.state, "", hash);
}

export function startRouter(): Promise<void> {
  addEventListener("hashchange", show);
  return show();
}
