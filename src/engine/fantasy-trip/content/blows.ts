export const BLOWS = {
  weapon: { name: "Weapon", about: "All armour stops it" },
  missile: { name: "Missile", about: "Armour stops it; Reverse Missiles turns it" },
  missileSpell: { name: "Missile spell", about: "As a missile, and Spell Shield stops it" },
  occult: { name: "Staff1, Staff2 or Blast", about: "Armour or Spell Shield stops it" },
  piercing: { name: "Staff3 or Staff4", about: "Only magical protection stops it" },
  utter: { name: "Staff5", about: "Only Spell Shield stops it" },
  direct: { name: "Past armour", about: "Nothing stops it" },
};

export type BlowKind = keyof typeof BLOWS;
