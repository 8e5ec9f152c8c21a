import type { Session } from "../../../store/session.ts";
import type { Screen } from "../../game.ts";
import { LogView } from "../../log/log-view.tsx";
import { BestiaryPage } from "./bestiary-page.tsx";
import { DesignPage } from "./design-page.tsx";
import { openDesk } from "./desk.ts";
import { FightPage } from "./fight-page.tsx";
import { FighterPage } from "./fighter-page.tsx";
import { RefereeFrame } from "./referee-frame.tsx";
import { TreasurePage } from "./treasure-page.tsx";
import { VaultPage } from "./vault-page.tsx";

export const refereeScreen: Screen = async ([page, id = ""]) => {
  const desk = await openDesk();
  switch (page) {
    case "bestiary":
      return <BestiaryPage desk={desk} />;
    case "treasure":
      return <TreasurePage desk={desk} />;
    case "vault":
      return <VaultPage desk={desk} />;
    case "fighter":
      return <FighterPage desk={desk} id={id} />;
    case "own":
      return <DesignPage desk={desk} id={id} />;
    case "log":
      return (
        <RefereeFrame desk={desk} tab="Log" subtitle="The referee’s table" bottom={null}>
          <LogView session={desk.session as Session<unknown>} />
        </RefereeFrame>
      );
    default:
      return <FightPage desk={desk} />;
  }
};
