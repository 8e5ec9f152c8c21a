import type { ComponentChildren } from "preact";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** Names broken rules. It never stops the player. */
export function Warnings({ of }: { of: readonly (string | false | undefined)[] }) {
  return (
    <>
      {of.filter(Boolean).map((text) => (
        <p key={text} class="warning">
          {text}
        </p>
      ))}
    </>
  );
}
