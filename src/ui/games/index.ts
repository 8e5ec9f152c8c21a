import type { Game, Routes } from "../app/game.ts";
import { fantasyTrip } from "./fantasy-trip/game.ts";
import { magicWorld } from "./magic-world/game.ts";

/** A page is only ever given a character of its own game, which the types cannot follow across this list. */
export const GAMES = [magicWorld, fantasyTrip] as unknown as readonly Game<unknown>[];

export const gameOf = (kind: string): Game<unknown> | undefined => GAMES.find((game) => game.id === kind);

export const routesOf = async (kind: string) => (await gameOf(kind)?.load())?.routes;

export type LoadedGame = Game<unknown> & Routes<unknown>;

export const loadGames = (): Promise<LoadedGame[]> =>
  Promise.all(GAMES.map(async (game) => ({ ...game, ...(await game.load()).routes })));
