import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

const SHOWN_MS = 3500;
const message = signal("");
let timer: ReturnType<typeof setTimeout>;

/** A passing word, such as why a tap did nothing. */
export function notify(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    message.value = "";
  }, SHOWN_MS);
}

export function Notice() {
  return message.value ? (
    <p class="notice" role="alert">
      {message.value}
    </p>
  ) : null;
}

/** A title, which a notice stands in for while there is one. So a notice never covers a control. */
export function Noticed({ children }: { children: ComponentChildren }) {
  return (
    <div class="noticed">
      {children}
      <Notice />
    </div>
  );
}
