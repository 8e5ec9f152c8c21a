import type { Entries } from "./entries.ts";
import { nameOfLesson } from "./house.ts";
import { type Race, raceKey, racesIn } from "./races.ts";

/** What sets a race apart, a phrase each. Given one of its members, their own hide and hands replace the race's. */
export function traitsOf(race: Race, house: Entries = [], member?: { hide: number; hands?: object }): string[] {
  const { faster, maximum = {}, cheapStrength, favours, limb, fists, also } = race;
  const { quickLearner, carriesDouble, brawler, claws } = race;
  const { hide } = member ?? race;
  const gifts = race.gifts?.flatMap((gift) => nameOfLesson(house, gift) ?? []);
  return [
    faster && `MA ${faster}`,
    ...Object.entries(maximum).map(([attribute, most]) => `${attribute} at most ${most}`),
    hide && `hide stops ${hide}`,
    cheapStrength && "ST at half price",
    favours && `+1 damage with ${favours}s`,
    gifts?.length && `${gifts.join(" and ")} free`,
    limb && `${limb.toLowerCase()} 1d`,
    !member?.hands && fists && `fists ${fists}d`,
    quickLearner && "learns for less XP",
    carriesDouble && "carries double",
    brawler && "+1 damage brawling or hand-to-hand",
    claws && `claws +${claws}, or +${2 * claws} hand-to-hand`,
    also,
  ].filter((phrase) => typeof phrase === "string");
}

export const scoresText = ({ start, freePoints, move }: Race): string =>
  `ST ${start.ST}, DX ${start.DX}, IQ ${start.IQ}${freePoints ? ` and ${freePoints} more` : ""} · MA ${move}`;

/** Each race that can be chosen, with its whole line. */
export const raceOptions = (house: Entries = []) =>
  racesIn(house).map((race) => ({
    value: raceKey(race),
    name: race.name,
    about: [scoresText(race), ...traitsOf(race, house)].join(" · "),
  }));
