import type { ComponentProps } from "preact";

export const ROSTER = "#/characters";

export const pageOf = (recordId: string, page = "play"): string => `#/c/${recordId}/${page}`;

export function navigate(hash: string, replace = false): void {
  // A dialog's place in the history is of no use once the screen has changed, so it is reused.
  if (replace || history.state?.dialog) history.replaceState(null, "", hash);
  else if (hash !== location.hash) history.pushState(null, "", hash);
  dispatchEvent(new Event("hashchange"));
}

export function Link({ to, ...rest }: { to: string } & Omit<ComponentProps<"a">, "href" | "role">) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return <a href={to} onClick={follow} {...rest} />;
}
