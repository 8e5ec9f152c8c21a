import "./last-roll.css";
import { useEffect, useRef } from "preact/hooks";
import type { OpenRecord } from "../../../store/open-record.ts";
import type { LogEntry } from "../../../store/record.ts";
import { DrawnDice } from "../../kit/drawn-dice.tsx";
import { UndoButton } from "../actions/undo-button.tsx";

// Starting an animation is slow, so the dice are drawn at rest and rock once the result is on screen.
const ROCKING = { transform: ["none", "rotate(-9deg) scale(1.14)", "rotate(3deg)", "none"] };
const stillness = matchMedia("(prefers-reduced-motion)");

/** The verdict is keyed so that a screen reader announces it even when it repeats the last. */
function Result({ entry: { id, label, verdict = "", tone = "plain", notes, roll } }: { entry: LogEntry }) {
  const strip = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!stillness.matches)
      strip.current?.querySelector(".dice")?.animate(ROCKING, { duration: 200, easing: "ease-out" });
  }, [id]);
  return (
    <p ref={strip} class={`result ${tone}`}>
      {roll && <DrawnDice roll={roll} />}
      <span>
        {label !== verdict && <small>{label}</small>}{" "}
        <b key={id} class={verdict.length > 18 ? "long" : verdict.length < 7 ? "short" : undefined}>
          {verdict}
        </b>{" "}
        <small class="notes">{notes?.join(" · ")}</small>
      </span>
    </p>
  );
}

/** The latest result. Its height never changes, so the buttons above it never move. */
export function LastRoll({ record }: { record: OpenRecord<unknown> }) {
  const { log, redo } = record.latest.value;
  const entry = log.filter((each) => each.verdict).at(-1);
  const showAll = async () => entry && (await import("./entry.tsx")).openEntry(entry);
  return (
    <div class="last-roll">
      <div>
        <div role="status" aria-label="Last roll">
          {entry ? <Result entry={entry} /> : <p class="result hint">Rolls and results show here.</p>}
        </div>
        {entry && <button type="button" aria-label="Show the whole result" onClick={showAll} />}
      </div>
      {redo.length > 0 && <UndoButton record={record} type="redo" />}
    </div>
  );
}
