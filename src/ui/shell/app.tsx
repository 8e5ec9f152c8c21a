import "./app.css";
import { saveFault } from "../../store/sessions.ts";
import { Button } from "../controls/buttons.tsx";
import { backUp } from "../safety/load.ts";
import { Notice } from "./notice.tsx";
import { screen } from "./router.tsx";
import { updateOffer } from "./updates.tsx";

const CAUSES: Record<string, string> = {
  QuotaExceededError: "Storage is full. Play on: Familiar keeps trying.",
  UnreadableRecord: "A newer release has saved this. Update to catch up.",
};

function SaveFault() {
  const fault = saveFault.value;
  if (!fault) return null;
  return (
    <aside class="banner row" aria-label="Saving">
      <p role="alert">
        <strong>Not saved yet.</strong>{" "}
        {CAUSES[fault.name] ?? "Storage is not answering. Play on: Familiar keeps trying."}
      </p>
      <Button onClick={backUp}>Back up</Button>
    </aside>
  );
}

export function App() {
  return (
    <>
      <SaveFault />
      {updateOffer.value}
      {screen.value}
      <Notice />
    </>
  );
}
