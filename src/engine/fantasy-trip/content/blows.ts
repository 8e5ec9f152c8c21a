export const BLOWS = {
  weapon: { name: "Weapon or spell", about: "All armour stops it" },
  occult: { name: "Staff1 or Staff2", about: "Armour or Spell Shield stops it" },
  piercing: { name: "Staff3 or Staff4", about: "Only magical protection stops it" },
  utter: { name: "Staff5", about: "Only Spell Shield stops it" },
  direct: { name: "Past armour", about: "Nothing stops it" },
};

export type BlowKind = keyof typeof BLOWS;
