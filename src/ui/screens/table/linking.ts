import { applicable } from "../../../engine/core/words.ts";
import { outboxOf } from "../../../store/post.ts";
import type { Linked } from "../../app/table/linked.ts";
import { Bar, Mark } from "./bar.tsx";
import { stationOf } from "./gathering.ts";
import { putOnPaper } from "./hosting.tsx";
import { openScanning } from "./joining.tsx";
import { commitOwn, commitScene, endingsOf, giveByCode, receiversFor } from "./sending.ts";
import { followMembership, sessionOf } from "./session.ts";
import { facing } from "./target.ts";

export { followMembership };

export const linking: Linked = {
  ...{ Mark, Bar, facing, endingsOf, commitOwn, commitScene, giveByCode, receiversFor, putOnPaper, openScanning },
  isLinked: (record) => !!sessionOf(record),
  notesOn(record, { address }) {
    const at = sessionOf(record);
    if (!at || !address) return [];
    const station = stationOf(at);
    const count = outboxOf(record.latest.value).filter(({ to }) => to === address).length;
    return applicable([!station.isPresent(station.holderOf(address)) && "Away", count > 0 && `${count} on the way`]);
  },
};
