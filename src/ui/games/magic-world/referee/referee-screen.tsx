import type { OpenRecord } from "../../../../store/open-record.ts";
import type { Screen } from "../../../app/game.ts";
import { LogView } from "../../../app/log/log-view.tsx";
import { BestiaryPage } from "./bestiary-page.tsx";
import { DesignPage } from "./design-page.tsx";
import { FightPage } from "./fight-page.tsx";
import { FighterPage } from "./fighter-page.tsx";
import { RefereeFrame } from "./referee-frame.tsx";
import { openSceneActor } from "./scene-actor.ts";
import { TreasurePage } from "./treasure-page.tsx";
import { VaultPage } from "./vault-page.tsx";

export const refereeScreen: Screen = async ([page, id = ""]) => {
  const referee = await openSceneActor();
  switch (page) {
    case "bestiary":
      return <BestiaryPage referee={referee} />;
    case "treasure":
      return <TreasurePage referee={referee} />;
    case "vault":
      return <VaultPage referee={referee} />;
    case "fighter":
      return <FighterPage referee={referee} id={id} />;
    case "own":
      return <DesignPage referee={referee} id={id} />;
    case "log":
      return (
        <RefereeFrame referee={referee} tab="Log" subtitle="The referee’s table" bottom={null}>
          <LogView record={referee.record as OpenRecord<unknown>} />
        </RefereeFrame>
      );
    default:
      return <FightPage referee={referee} />;
  }
};
