import "./dialog.css";
import { X } from "lucide-preact";
import { type ComponentChildren, render } from "preact";
import { Notice } from "../shell/notice.tsx";
import { Button } from "./buttons.tsx";

/** Closes a dialog, with its answer if it has one. */
export type Close<Answer = never> = (answer?: Answer) => void;

const stack: Close[] = [];

// Open dialogs share one history entry, so that Back closes the top one. `history.back()` is slow and races with
// navigation, so the entry is not removed on closing; Back skips over it instead.
let entryHash: string | undefined;

function holdHistory(): void {
  if (!history.state?.dialog) history.pushState({ dialog: true }, "");
  entryHash = location.hash;
}

addEventListener("popstate", () => {
  const leftEntry = entryHash === location.hash && !history.state?.dialog;
  entryHash = history.state?.dialog ? location.hash : undefined;
  if (!leftEntry) return;
  if (stack.length === 0) return history.back();
  stack.at(-1)?.();
  if (stack.length > 0) holdHistory();
});

addEventListener("hashchange", () => {
  if (!history.state?.dialog) entryHash = undefined;
  for (const close of stack.toReversed()) close();
});

/** Shows a sheet from the bottom of the screen. Gives its answer, or undefined if it was dismissed. */
export function openDialog<Answer = never>(
  title: string,
  content: (close: Close<Answer>) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const close: Close<Answer> = (answer) => {
      if (!stack.includes(close)) return;
      stack.splice(stack.indexOf(close), 1);
      // Closing first lets a field that is being typed in save itself as it loses focus.
      dialog.close();
      render(null, dialog);
      dialog.remove();
      resolve(answer);
    };
    // As a component, the content follows any signal that it reads.
    const Content = () => <>{content(close)}</>;
    render(
      <div class="sheet">
        <div class="sheet-title">
          <h2>{title}</h2>
          <Button class="square quiet" label="Close" onClick={close}>
            <X aria-hidden="true" />
          </Button>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="sheet-body stack" tabIndex={0}>
          <Content />
        </div>
        <Notice />
      </div>,
      dialog,
    );
    dialog.setAttribute("aria-label", title);
    dialog.addEventListener("close", () => close());
    dialog.addEventListener("click", (event) => event.target === dialog && close());
    stack.push(close);
    holdHistory();
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-focus]") ?? dialog.querySelector<HTMLElement>(".sheet-body"))?.focus();
  });
}

/** Keeps a dialog's chief buttons in view while the rest scrolls. */
export function Footer({ children }: { children: ComponentChildren }) {
  return <div class="sheet-footer row">{children}</div>;
}
