import type { Characteristic, People } from "../sheet/vocabulary.ts";

/** Any characteristic not listed is 3D6. */
export const PEOPLE_DICE: Record<People, Partial<Record<Characteristic, string>>> = {
  human: {},
  dwarf: { STR: "4D6", CON: "2D6+6", SIZ: "2D6" },
  elf: { STR: "2D6+2", SIZ: "3D6+2", INT: "2D6+6", POW: "2D6+6", DEX: "2D6+6" },
  goblin: { STR: "2D6+2", SIZ: "2D6+2", DEX: "3D6+4" },
  troll: { STR: "3D6+6", SIZ: "3D6+6" },
};
