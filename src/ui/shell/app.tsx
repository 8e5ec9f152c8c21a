import "./app.css";
import { screen } from "./router.tsx";
import { SaveFault } from "./save-fault.tsx";
import { updateOffer } from "./updates.tsx";

export function App() {
  return (
    <>
      <SaveFault />
      {updateOffer.value}
      {screen.value}
    </>
  );
}
