import { Castle, Gem, PawPrint } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Session } from "../../../store/session.ts";
import { LastRoll } from "../../controls/last-roll.tsx";
import { Frame, type FrameProps, type Tab } from "../../shell/frame.tsx";
import { ROSTER } from "../../shell/navigation.tsx";
import { useWakeLock } from "../../shell/wake-lock.ts";
import { openParty, type SceneActor } from "./scene-actor.ts";

export const placeOf = (...path: string[]): string => ["#/magic-world/referee", ...path].join("/");

const icon = (Shape: typeof Gem) => <Shape size={22} aria-hidden="true" />;

export function RefereeFrame({
  referee,
  ...props
}: Partial<FrameProps> & Pick<FrameProps, "children"> & { referee: SceneActor }) {
  const session = referee.session as Session<unknown>;
  const { table } = referee.state;
  useWakeLock();
  // An undo, or another window, may seat someone whose sheet is not open here.
  useEffect(() => void openParty(table), [table.party]);
  const tabs: Tab[] = [
    ["Fight", "swords", placeOf()],
    ["Bestiary", icon(PawPrint), placeOf("bestiary")],
    ["Treasure", icon(Gem), placeOf("treasure")],
    ["Vault", icon(Castle), placeOf("vault")],
    ["Log", "scroll", placeOf("log")],
  ];
  return (
    <Frame
      title={props.tab ?? ""}
      back={["All characters", ROSTER]}
      session={session}
      tabs={tabs}
      bottom={<LastRoll session={session} />}
      {...props}
    />
  );
}
