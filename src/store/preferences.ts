import { type Signal, signal } from "@preact/signals";

/** A small setting of this device. Where the browser refuses storage, it lasts for the visit. */
export function preference(name: string): Signal<string> {
  const key = `familiar:${name}`;
  const quietly = <Result>(use: () => Result) => {
    try {
      return use();
    } catch {
      return undefined;
    }
  };
  const value = signal(quietly(() => localStorage.getItem(key)) ?? "");
  const first = value.peek();
  let touched = false;
  value.subscribe((text) => {
    touched ||= text !== first;
    if (touched) quietly(() => localStorage.setItem(key, text));
  });
  return value;
}

export const lastPlace = preference("place");
export const realDice = preference("real-dice");
