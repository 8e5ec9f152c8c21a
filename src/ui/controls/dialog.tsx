import "./dialog.css";
import { type ComponentChildren, render } from "preact";
import { Notice } from "../shell/notice.tsx";
import { Button, IconButton } from "./buttons.tsx";
import { focusWithin, stackDialog } from "./dialog-stack.ts";

/** Closes a dialog, with its answer if it has one. */
export type Close<Answer = never> = (answer?: Answer) => void;

/** Shows a sheet from the bottom of the screen. Gives its answer, or undefined if it was dismissed. */
export function openDialog<Answer = never>(
  title: string,
  content: (close: Close<Answer>) => ComponentChildren,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const dialog = document.body.appendChild(document.createElement("dialog"));
    const close: Close<Answer> = (answer) => {
      if (!unstack()) return;
      render(null, dialog);
      dialog.remove();
      resolve(answer);
    };
    const unstack = stackDialog({ element: dialog, close: () => close() });
    // As a component, the content follows any signal that it reads.
    const Content = () => <>{content(close)}</>;
    render(
      <div class="sheet">
        <div class="sheet-title">
          <h2>{title}</h2>
          <IconButton icon="close" class="quiet" label="Close" onClick={close} />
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
    dialog.setAttribute("aria-modal", "true");
    dialog.addEventListener("click", (event) => event.target === dialog && close());
    dialog.open = true;
    // An iPhone brings up its keyboard only for a field that is focused within the tap.
    dialog.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: true });
    // A finger can wait a frame for the focus. A keyboard's next key may come sooner; its click has a count of 0.
    const tapped = window.event instanceof MouseEvent && window.event.detail > 0;
    if (!tapped) focusWithin(dialog);
  });
}

/** Keeps a dialog's chief buttons in view while the rest scrolls. */
export function Footer({ children }: { children: ComponentChildren }) {
  return <div class="sheet-footer row">{children}</div>;
}

/** The foot of a dialog that has nothing to confirm. Any other buttons stand before Done. */
export function DoneFooter({ close, children }: { close(): void; children?: ComponentChildren }) {
  return (
    <Footer>
      {children}
      <Button class="primary" onClick={close}>
        Done
      </Button>
    </Footer>
  );
}
