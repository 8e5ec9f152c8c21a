// The least that a Preact, signals and idb-keyval PWA can be: one stored number and a button.
import { signal } from "@preact/signals";
import { get, update } from "idb-keyval";
import { h, render } from "preact";

const points = signal(0);

function lose() {
  points.value--;
  update("points", (stored = 14) => stored - 1);
}

const App = () =>
  h(
    "main",
    null,
    h("h1", null, "Baseline"),
    h("div", { role: "meter", "aria-label": "Hit points", "aria-valuenow": points.value }, points.value),
    h("button", { type: "button", onClick: lose }, "Lose 1 hit point"),
  );

get("points").then((stored = 14) => {
  points.value = stored;
  render(h(App), document.body);
  navigator.serviceWorker.register("./sw.js");
});
