import { effect, signal } from "@preact/signals";
import { expect, test } from "vitest";
import { watched } from "../../src/ui/watched.ts";

function sourceOf(initial) {
  const state = signal(initial);
  return {
    get state() {
      return state.value;
    },
    change: (fields) => (state.value = { ...state.value, ...fields }),
  };
}

test("a reader follows the fields that it read, and no others", () => {
  const source = sourceOf({ damage: 0, skills: ["Jump"] });
  const seen = [];
  effect(() => void seen.push(watched(source).skills.join()));
  source.change({ damage: 1 });
  source.change({ skills: ["Jump", "Ride"] });
  expect(seen).toEqual(["Jump", "Jump,Ride"]);
});

test("a field that comes later is followed, and is in a copy", () => {
  const source = sourceOf({ damage: 0 });
  const seen = [];
  effect(() => void seen.push(watched(source).staysDead));
  source.change({ staysDead: true });
  expect(seen).toEqual([undefined, true]);
  expect({ ...watched(source) }).toEqual({ damage: 0, staysDead: true });
  expect("staysDead" in watched(source)).toBe(true);
});
