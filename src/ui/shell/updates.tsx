import { signal } from "@preact/signals";
import { UnreadableRecord } from "../../store/record.ts";
import { journalSessions, openSessions, saveFault } from "../../store/sessions.ts";
import { Button } from "../controls/buttons.tsx";
import { ROSTER } from "./navigation.tsx";
import { notify } from "./notice.tsx";

const offered = signal(false);
let registration: ServiceWorkerRegistration | undefined;

const show = () => {
  offered.value = true;
};

/** The offer takes room, and nothing may move under a playing thumb, so it may wait for the next change of screen. */
function offer(): void {
  if (location.hash === ROSTER || !navigator.userActivation?.hasBeenActive) show();
  else addEventListener("hashchange", show, { once: true });
}

export async function startWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (import.meta.env.DEV || !workers) return;
  // The first worker to take control brings this very release. Any later one was asked for by another window.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) offer();
    controller = workers.controller;
  });

  registration = await workers.register("./sw.js").catch(() => undefined);
  const check = () => {
    if (controller && registration?.waiting) offer();
    registration?.installing?.addEventListener("statechange", check);
  };
  registration?.addEventListener("updatefound", check);
  check();
  // An installed app can stay open for weeks. With no signal, the look simply fails.
  addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}

async function takeUpdate(): Promise<void> {
  await Promise.all(openSessions.peek().map((session) => session.sync()));
  if (!journalSessions()) return notify("The update can wait until your changes are saved.");
  if (!registration?.waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("skip-waiting");
}

export function UpdateOffer() {
  // Once a newer release has saved what is open here, this window can save it no more.
  const outdated = saveFault.value instanceof UnreadableRecord;
  if (!offered.value && !outdated) return null;
  const decline = () => {
    offered.value = false;
  };
  return (
    <aside class="banner row news" aria-label="Update">
      <p role="status">A new release is ready.</p>
      {!outdated && <Button onClick={decline}>Later</Button>}
      <Button onClick={takeUpdate}>Update</Button>
    </aside>
  );
}
