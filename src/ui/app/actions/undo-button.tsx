import type { OpenRecord } from "../../../store/open-record.ts";
import { undoOrRedo } from "../../../store/opening.ts";
import { nextStep } from "../../../store/undo.ts";
import { Icon } from "../../kit/icon.tsx";
import { notify } from "../../kit/notice.tsx";

export function UndoButton({ record, type }: { record: OpenRecord<unknown>; type: "undo" | "redo" }) {
  const step = nextStep(record.latest.value, type);
  const name = type === "undo" ? "Undo" : "Redo";
  return (
    <button
      type="button"
      class="tool"
      aria-label={step ? `${name}: ${step.label}` : name}
      disabled={!step}
      onClick={() => undoOrRedo(record, type).catch((error) => notify(error.message))}
    >
      <Icon name={type} />
      {name}
    </button>
  );
}
