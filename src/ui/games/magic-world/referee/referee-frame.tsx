import { useEffect } from "preact/hooks";
import type { OpenRecord } from "../../../../store/open-record.ts";
import { Frame, type FrameProps, type Tab } from "../../../app/frame/frame.tsx";
import { LastRoll } from "../../../app/log/last-roll.tsx";
import { ROSTER } from "../../../app/navigation.tsx";
import { useWakeLock } from "../../../kit/wake-lock.ts";
import { openParty, type SceneActor } from "./scene-actor.ts";

export const placeOf = (...path: string[]): string => ["#/magic-world/referee", ...path].join("/");

export function RefereeFrame({
  referee,
  ...props
}: Partial<FrameProps> & Pick<FrameProps, "children"> & { referee: SceneActor }) {
  const record = referee.record as OpenRecord<unknown>;
  const { table } = referee.state;
  useWakeLock();
  // An undo, or another window, may seat someone whose sheet is not open here.
  useEffect(() => void openParty(table), [table.party]);
  const tabs: Tab[] = [
    ["Fight", "swords", placeOf()],
    ["Bestiary", "paw", placeOf("bestiary")],
    ["Treasure", "gem", placeOf("treasure")],
    ["Vault", "castle", placeOf("vault")],
    ["Log", "scroll", placeOf("log")],
  ];
  return (
    <Frame
      title={props.tab ?? ""}
      back={["All characters", ROSTER]}
      record={record}
      tabs={tabs}
      bottom={<LastRoll record={record} />}
      {...props}
    />
  );
}
