import type { BlowKind } from "./blows.ts";

export interface StaffRules {
  /** Added to the strike's one die. */
  adds: number;
  hexes: number;
  /** Added to DX when it is pointed. */
  aim: number;
  blow: BlowKind;
  /** It holds up to so many times IQ. */
  holds: number;
  freeAction: boolean;
  /** What this level adds, beyond those figures. */
  also?: string;
}

const FIRST: StaffRules = { adds: 0, hexes: 1, aim: 0, blow: "occult", holds: 0, freeAction: false };
const SECOND = { ...FIRST, holds: 1, also: "Neither Drop Weapon nor Break Weapon works on it." };
const THIRD: StaffRules = { ...FIRST, holds: 1, hexes: 2, aim: 3, blow: "piercing" };
const FOURTH = { ...THIRD, holds: 2, freeAction: true, also: "Its strike is a free action, unless it is swung." };
const FIFTH: StaffRules = {
  ...FOURTH,
  adds: 2,
  blow: "utter",
  also: "It can Blast as its free action, and strike one foe while swung at another.",
};

export const STAFF_LEVELS: readonly StaffRules[] = [FIRST, SECOND, THIRD, FOURTH, FIFTH];
export const FATIGUE_PER_CHARGE = 5;
