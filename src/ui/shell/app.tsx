import { useErrorBoundary } from "preact/hooks";
import { saveFault } from "../../store/sessions.ts";
import { Fault } from "./fault.tsx";
import { Notice } from "./notice.tsx";
import { screen } from "./router.tsx";

function Guarded() {
  const [error, retry] = useErrorBoundary(reportError);
  return error ? <Fault error={error} retry={retry} /> : screen.value;
}

function SaveFault() {
  const fault = saveFault.value;
  if (!fault) return null;
  return (
    <p class="banner" role="alert">
      <strong>Not saved yet.</strong> {fault.name === "QuotaExceededError" ? "Storage is full." : fault.message} Play
      on: Familiar keeps trying.
    </p>
  );
}

export function App() {
  return (
    <>
      <SaveFault />
      <Guarded />
      <Notice />
    </>
  );
}
