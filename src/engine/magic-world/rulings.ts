import type { Rulings } from "./character.ts";

export const DEFAULT_RULINGS: Readonly<Rulings> = {
  hitPoints: "con",
  unconsciousAt: 1,
  deadAt: 0,
  highRollsFail: true,
  impaleDivisor: 5,
  dodgeMultiplier: 5,
  automaticResistance: true,
  roundSeconds: 12,
  weeklyHealing: 1,
  heavyBlow: false,
};
