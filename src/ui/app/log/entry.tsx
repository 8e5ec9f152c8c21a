import "./log.css";
import type { LogEntry } from "../../../store/record.ts";
import { openDialog } from "../../kit/dialog.tsx";
import { DrawnDice } from "../../kit/drawn-dice.tsx";

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });

export function Entry({ entry: { label, verdict, tone = "plain", notes, roll, at } }: { entry: LogEntry }) {
  return (
    <div class={`entry ${tone}`}>
      <div>
        <p>
          {label} <small>{clock.format(at)}</small>
        </p>
        {verdict && verdict !== label && <b>{verdict}</b>}
        {notes?.map((note, i) => (
          <p key={i} class="hint">
            {note}
          </p>
        ))}
      </div>
      {roll && <DrawnDice roll={roll} />}
    </div>
  );
}

/** The whole of a result, which the strip may have had to cut short. */
export const openEntry = (entry: LogEntry): Promise<unknown> => openDialog("Result", () => <Entry entry={entry} />);
