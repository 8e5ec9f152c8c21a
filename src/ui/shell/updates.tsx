import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { UnreadableRecord } from "../../store/record.ts";
import { saveFault } from "../../store/saving.ts";
import { refillCaches } from "../app/caches.ts";
import { ROSTER } from "../app/navigation.tsx";

export const updateOffer = signal<ComponentChildren>();

function decline(): void {
  updateOffer.value = null;
}

/** Once a newer release has saved what is open here, this window can save it no more, and "later" is no answer. */
const outdated = () => saveFault.peek() instanceof UnreadableRecord;

async function show(): Promise<void> {
  const { UpdateOffer } = await import("./update-offer.tsx");
  updateOffer.value = <UpdateOffer decline={outdated() ? undefined : decline} />;
}

/** The offer takes room, and nothing may move under a playing thumb, so it may wait for the next change of screen. */
function offer(): void {
  if (location.hash === ROSTER || !navigator.userActivation?.hasBeenActive) void show();
  else addEventListener("hashchange", show, { once: true });
}

export async function startWorker(): Promise<void> {
  saveFault.subscribe(() => outdated() && void show());
  const workers = navigator.serviceWorker;
  if (import.meta.env.DEV || !workers) return;
  // The first worker to take control brings this very release. Any later one was asked for by another window.
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (controller) offer();
    controller = workers.controller;
  });

  if (controller) void refillCaches();
  addEventListener("online", refillCaches);
  addEventListener("visibilitychange", refillCaches);

  const registration = await workers.register("./sw.js").catch(() => undefined);
  const check = () => {
    if (controller && registration?.waiting) offer();
    registration?.installing?.addEventListener("statechange", check);
  };
  registration?.addEventListener("updatefound", check);
  check();
  // An installed app can stay open for weeks. With no signal, the look simply fails.
  addEventListener("visibilitychange", () => document.hidden || registration?.update().catch(() => {}));
}
