import type { Action } from "../../core/action.ts";
import { durationText } from "../../core/words.ts";
import { about, deliverToAll } from "../../tracker/scene.ts";
import { revivalFault } from "../combat/healing.ts";
import type { Being } from "../sheet/character.ts";
import { spendTime } from "../sheet/rest.ts";
import { LIGHT_SECONDS } from "../sheet/situations.ts";
import type { Pace } from "../sheet/time.ts";
import { forgetRounds } from "./order.ts";
import { fightersOf, type Scene } from "./scene.ts";

/** Everyone at the table, with the creatures that travel with them. A horse that is seated too counts once. */
export function travellersOf(scene: Scene): Being[] {
  const withTheirs = (being: Being & { companions?: Being[] }) => [being, ...(being.companions ?? [])];
  return [...new Set(fightersOf(scene).flatMap(({ being }) => withTheirs(being)))];
}

export const restParty =
  (seconds: number, pace: Pace): Action<Scene> =>
  (scene) => {
    forgetRounds(scene.table);
    if (seconds >= LIGHT_SECONDS) scene.table.light = "lit";
    deliverToAll(scene, { type: "time", seconds, resting: pace === "resting" });
    const notes = travellersOf(scene).flatMap((being) => {
      const wasLost = revivalFault(being);
      const told = spendTime(being, seconds, pace);
      return about(being, !wasLost && revivalFault(being) ? [...told, "can no longer be revived"] : told);
    });
    const time = durationText(seconds);
    const label = `The party ${pace === "resting" ? "rested" : "travelled"} ${time}`;
    return { label, verdict: notes.length ? `${time} later` : "Nothing changes", notes };
  };
