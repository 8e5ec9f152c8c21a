import type { Armour, Being } from "../sheet/character.ts";
import type { HouseArmour } from "../sheet/house-entries.ts";

export const ARMOUR = {
  Cloth: { points: 1, price: 75, soft: true },
  Leather: { points: 2, price: 100, soft: true },
  Cuirboilli: { points: 3, price: 300, soft: false },
  "Ring mail": { points: 4, price: 600, soft: false },
  "Chain mail": { points: 5, price: 1200, soft: false },
  "Half plate": { points: 6, price: 1800, soft: false },
  Plate: { points: 7, price: 2500, soft: false },
} as const;

export type ArmourName = keyof typeof ARMOUR;

/** A built-in armour's name, or a house armour's entry. */
export type ArmourChoice = ArmourName | HouseArmour;

export const armourFigures = (choice: ArmourChoice): Pick<HouseArmour, "name" | "points" | "soft" | "enc" | "price"> =>
  typeof choice === "string" ? { name: choice, enc: ARMOUR[choice].points, ...ARMOUR[choice] } : choice;

export function newArmour(choice: ArmourChoice, id: string): Armour {
  const { name, points, soft, enc } = armourFigures(choice);
  return { id, name, points, soft, enc, place: "ready" };
}

export const wornArmour = (being: Being): Armour[] => being.armour.filter((piece) => piece.place === "ready");

/** Names the broken rule, if more is worn than can be layered. The points still add: the referee decides. */
export function layeringFault(being: Being): string | undefined {
  const worn = wornArmour(being);
  const legal = worn.length < 2 || (worn.length === 2 && worn.some((piece) => piece.soft));
  return legal ? undefined : "Two layers at most, and one must be cloth or leather.";
}
