import type { Game } from "../app/game.ts";
import { fantasyTrip } from "./fantasy-trip/game.ts";
import { magicWorld } from "./magic-world/game.tsx";

/** A page is only ever given a character of its own game, which the types cannot follow across this list. */
export const GAMES = [magicWorld, fantasyTrip] as unknown as readonly Game<unknown>[];

export const gameOf = (kind: string): Game<unknown> | undefined => GAMES.find((game) => game.id === kind);
