import { signed } from "../../core/figure.ts";
import { withMinus } from "../../core/words.ts";
import type { Armour, Weapon } from "./schemas.ts";
import type { WeaponKind } from "./vocabulary.ts";

export type Stock<Thing> = Omit<Thing, "id">;

export const TALENT_FOR: Record<WeaponKind, string> = {
  knife: "Knife",
  sword: "Sword",
  axe: "Ax/Mace",
  mace: "Ax/Mace",
  club: "",
  staff: "Quarterstaff",
  pole: "Pole Weapons",
  bow: "Bow",
  sling: "Bow",
  crossbow: "Crossbow",
  natural: "",
};

export const isMissile = ({ kind }: Pick<Weapon, "kind">): boolean => ["bow", "sling", "crossbow"].includes(kind);

export function stockWeapon(
  name: string,
  kind: WeaponKind,
  [dice, adds = 0]: [number, number?],
  minimum = 0,
  weight = 0,
  more: Partial<Weapon> = {},
): Stock<Weapon> {
  return { name, kind, dice, adds, minimum, weight, talent: TALENT_FOR[kind], twoHanded: isMissile({ kind }), ...more };
}

const twoHanded = { twoHanded: true };

export const WEAPONS: readonly Stock<Weapon>[] = [
  stockWeapon("Dagger", "knife", [1, -1], 0, 0.2),
  stockWeapon("Rapier", "sword", [1], 9, 1),
  stockWeapon("Saber", "sword", [2, -2], 10, 3),
  stockWeapon("Shortsword", "sword", [2, -1], 11, 4),
  stockWeapon("Broadsword", "sword", [2], 12, 5),
  stockWeapon("Two-handed sword", "sword", [3, -1], 14, 10, twoHanded),
  stockWeapon("Hatchet", "axe", [1], 9, 2),
  stockWeapon("Small ax", "axe", [1, 2], 11, 5),
  stockWeapon("Battle axe", "axe", [3], 15, 22, twoHanded),
  stockWeapon("Hammer", "mace", [1, 1], 10, 4),
  stockWeapon("Mace", "mace", [2, -1], 11, 6),
  stockWeapon("Morningstar", "mace", [2, 1], 13, 12),
  stockWeapon("Club", "club", [0, 3], 0, 3),
  stockWeapon("Quarterstaff", "staff", [1, 2], 11, 5, twoHanded),
  stockWeapon("Javelin", "pole", [1, -1], 9, 3),
  stockWeapon("Spear", "pole", [1], 11, 6, { secondHand: 1 }),
  stockWeapon("Halberd", "pole", [2], 13, 16, twoHanded),
  stockWeapon("Pike ax", "pole", [2, 2], 15, 22, twoHanded),
  stockWeapon("Small bow", "bow", [1, -1], 9, 4),
  stockWeapon("Horse bow", "bow", [1], 10, 4),
  stockWeapon("Longbow", "bow", [1, 2], 11, 4),
  stockWeapon("Sling", "sling", [1, -2], 0, 1),
  stockWeapon("Light crossbow", "crossbow", [2], 12, 6),
  stockWeapon("Heavy crossbow", "crossbow", [3], 15, 10),
];

export function stockArmour(name: string, stops: number, DX: number, weight: number, move = 0): Stock<Armour> {
  return { name, shield: /shield|buckler/i.test(name), stops, magic: 0, DX, move, weight, ready: true };
}

export const ARMOUR: readonly Stock<Armour>[] = [
  stockArmour("Cloth", 1, -1, 14),
  stockArmour("Leather", 2, -2, 16, 8),
  stockArmour("Chainmail", 3, -3, 30, 6),
  stockArmour("Half plate", 4, -4, 45, 6),
  stockArmour("Plate", 5, -5, 55, 6),
  stockArmour("Fine plate", 6, -4, 55, 6),
  stockArmour("Small shield", 1, 0, 10),
  stockArmour("Large shield", 2, -1, 20),
  stockArmour("Tower shield", 3, -2, 35),
];

/** Damage as the game writes it: "2d−1". With no dice, it is a plain number. */
export const diceText = (dice: number, adds: number): string =>
  dice ? `${dice}d${adds ? signed(adds) : ""}` : `${Math.max(0, adds)}`;

export const weaponDice = ({ kind, dice, adds }: Stock<Weapon>): string =>
  kind === "club" && !dice ? `hands ${signed(adds)}` : diceText(dice, adds);

export const weaponText = ({ minimum, twoHanded, weight }: Stock<Weapon>): string =>
  [minimum && `ST ${minimum}`, twoHanded && "two hands", `${weight} lb`].filter(Boolean).join(" · ");

export const armourText = ({ DX, move, weight }: Stock<Armour>): string =>
  [DX && withMinus(`DX ${DX}`), move && `MA ${move}`, `${weight} lb`].filter(Boolean).join(" · ");
