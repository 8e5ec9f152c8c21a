import { signal } from "@preact/signals";
import { openSessions, saveFault } from "../../store/sessions.ts";
import { notify } from "./notice.tsx";

const waiting = signal<ServiceWorker | null>(null);

export async function startWorker(): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js");
  const check = () => {
    if (navigator.serviceWorker.controller) waiting.value = registration.waiting;
  };
  registration.addEventListener("updatefound", () => registration.installing?.addEventListener("statechange", check));
  check();
}

async function takeUpdate(worker: ServiceWorker): Promise<void> {
  await Promise.all(openSessions.peek().map((session) => session.sync()));
  if (saveFault.peek()) return notify("The update can wait until your changes are saved.");
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  worker.postMessage("skip-waiting");
}

export function UpdateOffer() {
  const worker = waiting.value;
  if (!worker) return null;
  return (
    <button type="button" class="button primary" onClick={() => takeUpdate(worker)}>
      Update to the new release
    </button>
  );
}
