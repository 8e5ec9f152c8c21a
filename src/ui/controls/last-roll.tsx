import "./last-roll.css";
import type { Session } from "../../store/session.ts";
import { TravelButton } from "../shell/frame.tsx";
import { DrawnDice } from "./drawn-dice.tsx";

/** The latest result. Its height never changes, so the buttons above it never move. */
export function LastRoll({ session }: { session: Session<unknown> }) {
  const { log, redo } = session.record.value;
  const entry = log.findLast((each) => each.verdict);
  const showAll = async () => entry && (await import("../log/entry.tsx")).openEntry(entry);
  const length = entry?.verdict?.length ?? 0;
  return (
    <div class="last-roll">
      <div role="status" aria-label="Last roll">
        {entry ? (
          <button key={entry.id} type="button" class={`result ${entry.tone ?? ""}`} onClick={showAll}>
            {entry.roll && <DrawnDice roll={entry.roll} />}
            <span>
              <small>{entry.label}</small>{" "}
              <b class={length > 18 ? "long" : length < 7 ? "short" : ""}>{entry.verdict}</b>{" "}
              <small class="notes">{entry.notes?.join(" · ")}</small>
            </span>
          </button>
        ) : (
          <p class="result hint">Tap a figure to roll it. The result shows here.</p>
        )}
      </div>
      {redo.length > 0 && <TravelButton session={session} type="redo" />}
    </div>
  );
}
