import { afterFrame } from "../shell/after-frame.ts";
import { screen } from "../shell/router.tsx";

interface Layer {
  element: HTMLDialogElement;
  close(): void;
}

const stack: Layer[] = [];

/** What had the focus before the dialog at each depth. It outlives one dialog giving way to the next. */
const openers: (Element | null)[] = [];

export function focusWithin(dialog: HTMLDialogElement): void {
  if (dialog.contains(document.activeElement)) return;
  dialog.querySelector<HTMLElement>(".sheet-body")?.focus({ preventScroll: true });
}

// `showModal()` restyles the whole page before the dialog can be drawn, and so does closing it: a frame or two on a
// cheap phone. So dialogs are plain ones, and what lies beneath is made inert, or live again, after the frame.
// The history and the focus can wait until then too.
function settle(): void {
  const surfaces = [document.getElementById("app") as HTMLElement, ...stack.map(({ element }) => element)];
  for (const surface of surfaces) surface.inert = surface !== surfaces.at(-1);
  const [opener] = openers.splice(stack.length);
  const lost = document.activeElement === document.body;
  if (lost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  const top = stack.at(-1)?.element;
  if (!top) return;
  holdHistory();
  focusWithin(top);
}

// Open dialogs share one history entry, so that Back closes the top one. `history.back()` is slow and races with
// navigation, so the entry is not removed on closing; Back skips over it instead.
let entryHash: string | undefined;

function holdHistory(): void {
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  entryHash = location.hash;
}

/** Puts a dialog on top. Gives a function that takes it off, and says whether it was still on. */
export function stackDialog(layer: Layer): () => boolean {
  openers[stack.length] ??= document.activeElement;
  stack.push(layer);
  afterFrame(settle);
  return () => {
    if (!stack.includes(layer)) return false;
    stack.splice(stack.indexOf(layer), 1);
    afterFrame(settle);
    return true;
  };
}

addEventListener("keydown", ({ key, isComposing }) => key === "Escape" && !isComposing && stack.at(-1)?.close());

addEventListener("popstate", () => {
  const leftEntry = entryHash === location.hash && !history.state?.dialog;
  entryHash = history.state?.dialog ? location.hash : undefined;
  if (!leftEntry) return;
  if (stack.length === 0) return history.back();
  stack.at(-1)?.close();
  if (stack.length > 0) holdHistory();
});

addEventListener("hashchange", () => {
  if (!history.state?.dialog) entryHash = undefined;
});

// Dialogs go with the screen that they cover, and not before, or it could be tapped while out of date.
screen.subscribe(() => {
  for (const { close } of stack.toReversed()) close();
  // The new screen takes the focus as it is drawn, which it cannot do while inert.
  settle();
});
