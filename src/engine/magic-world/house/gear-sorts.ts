import { keysOf } from "../../core/fields.ts";
import { applicable, capitalised, plural } from "../../core/words.ts";
import { type Field, named } from "../../packs/fields.ts";
import type { Loose, Sort } from "../../packs/house.ts";
import { ARMOUR, armourFigures } from "../content/armour.ts";
import { figuresOf, WEAPONS, type WeaponFigures, type WeaponName } from "../content/weapons.ts";
import type { HouseArmour, HouseWeapon } from "../sheet/house-entries.ts";
import { WEAPON_KINDS } from "../sheet/vocabulary.ts";
import { NOTE, PRICE } from "./common-fields.ts";

export const weaponAbout = ({ damage, stops, hands, range, needsSTR, impales, base }: WeaponFigures): string =>
  applicable([
    damage ?? (stops !== undefined && `stops ${stops}`),
    range ? `${range} m` : plural(hands, "hand"),
    impales && "impales",
    `base ${base}%`,
    needsSTR && `needs STR ${needsSTR}`,
  ]).join(" · ");

export const armourAbout = ({ points, enc, soft }: Pick<HouseArmour, "points" | "enc" | "soft">): string =>
  applicable([plural(points, "point"), `${enc} ENC`, soft && "can go under another"]).join(" · ");

const SOLD: Field[] = [
  { key: "enc", name: "ENC", input: "number", fractions: true },
  { ...PRICE, about: "With none, it is not in the shop", optional: true } as Field,
  NOTE,
];

/** A figure for one kind of weapon. One that is left from another kind still counts, so it stays in view. */
const figureFor = (kind: HouseWeapon["kind"], key: keyof HouseWeapon, name: string, unit?: string): Field => ({
  key,
  name,
  unit,
  input: "number",
  min: 1,
  optional: true,
  when: (weapon: HouseWeapon) => weapon.kind === kind || weapon[key] !== undefined,
});

/** Grappling has rules of its own, which go with its skill. */
const copyOfWeapon = (name: WeaponName): Loose<HouseWeapon> => ({
  type: "weapon",
  ...(name === "Grapple" && { skill: name }),
  ...figuresOf(name),
  note: "",
});

export const weaponSort: Sort<HouseWeapon> = {
  type: "weapon",
  one: "weapon",
  title: "Weapons",
  fields: [
    {
      key: "kind",
      name: "Kind",
      input: "one",
      options: WEAPON_KINDS.map((value) => ({ value, name: capitalised(value) })),
    },
    { key: "damage", name: "Damage", input: "dice", optional: true },
    { key: "base", name: "Base chance", input: "number", unit: "%", max: 999 },
    { key: "hands", name: "Hands", input: "number", max: 9 },
    { key: "hitPoints", name: "Hit points", about: "With 0 it takes no wear", input: "number" },
    figureFor("shield", "stops", "Stops"),
    figureFor("missile", "range", "Range", " m"),
    figureFor("missile", "roundsPerShot", "Rounds a shot"),
    { key: "impales", name: "Impales", input: "flag" },
    { key: "addsBonus", name: "Adds the damage bonus", input: "flag" },
    figureFor("missile", "needsSTR", "Needs STR"),
    {
      key: "skill",
      name: "Skill used",
      about: "With none, it has its own",
      input: "one",
      optional: true,
      options: keysOf(WEAPONS).map((value) => ({ value, name: value })),
    },
    { key: "flame", name: "Fire with each hit", input: "dice", optional: true, rare: true },
    {
      key: "special",
      name: "Special",
      input: "one",
      optional: true,
      rare: true,
      options: named({ torch: "Burns as a torch", fire: "All its damage is fire", poison: "Poisoned" }),
    },
    ...SOLD,
  ],
  blank: () => copyOfWeapon("Mace"),
  builtIn: () => keysOf(WEAPONS).map(copyOfWeapon),
  about: weaponAbout,
};

export const armourSort: Sort<HouseArmour> = {
  type: "armour",
  one: "armour",
  title: "Armour",
  fields: [
    { key: "points", name: "Points", input: "number", max: 99 },
    { key: "soft", name: "Cloth or leather", about: "Goes under other armour, and softens a fall", input: "flag" },
    ...SOLD,
  ],
  blank: () => ({ type: "armour", ...armourFigures("Cuirboilli"), note: "" }),
  builtIn: () => keysOf(ARMOUR).map((name) => ({ type: "armour", ...armourFigures(name), note: "" })),
  about: armourAbout,
};
