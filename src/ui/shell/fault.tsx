import { ROSTER } from "./navigation.tsx";

/** Shown in place of a screen that could not be read or drawn. */
export function Fault({ error, retry }: { error: unknown; retry(): void }) {
  return (
    <main class="page stack">
      <h1>This could not be opened</h1>
      <p role="alert">{error instanceof Error ? error.message : `${error}`}</p>
      <p>Nothing has been changed or deleted.</p>
      <button type="button" class="button primary" onClick={retry}>
        Try again
      </button>
      <button type="button" class="button" onClick={() => location.reload()}>
        Reload
      </button>
      <a class="button" href={ROSTER} onClick={() => setTimeout(retry)}>
        All characters
      </a>
    </main>
  );
}
