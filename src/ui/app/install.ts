import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's own install prompt, where it has offered one. */
export const installPrompt = signal<InstallPrompt>();

export const installed = signal(
  matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && !!navigator.standalone),
);

/** Only Safari on an iPhone or iPad has `navigator.standalone` and a touch screen. */
export const onIos =
  /iPhone|iPad/.test(navigator.userAgent) || ("standalone" in navigator && navigator.maxTouchPoints > 1);

export function watchInstall(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    installed.value = true;
  });
}
