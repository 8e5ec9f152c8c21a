import type { Scene } from "../../../../engine/magic-world/referee/scene.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import type { Referee } from "../../../app/tracker/referee.ts";

export type SceneActor = Referee<Being, Scene>;

export const placeOf = (...path: string[]): string => ["#/magic-world/referee", ...path].join("/");

export const WORDS = { round: "Round", DEX: "DEX", referee: "referee" };
