import type { Sort } from "../../packs/house.ts";
import type { KeptOf } from "../sheet/house-entries.ts";
import { BASE_SKILLS, SAGE_SKILLS, SENSES } from "../sheet/skills.ts";
import { NOTE, skillOptions } from "./common-fields.ts";

const familyOf = (name: string) =>
  SAGE_SKILLS.some((each) => each === name) ? "learning" : SENSES.includes(name) ? "senses" : undefined;

export const skillSort: Sort<KeptOf<"skill">> = {
  type: "skill",
  one: "skill",
  title: "Skills",
  fields: [
    { key: "base", name: "Base chance", about: "Every new character has it", input: "number", unit: "%", max: 999 },
    {
      key: "family",
      name: "Family",
      input: "one",
      optional: true,
      options: [
        { value: "learning", name: "Sage skills", about: "Sages start with it, and it has no cap" },
        { value: "senses", name: "Senses", about: "Free of a sage’s cap, as Listen is" },
      ],
    },
    {
      key: "like",
      name: "Counts as",
      about: "Wherever a rule asks for that",
      input: "one",
      optional: true,
      options: skillOptions([]),
    },
    NOTE,
  ],
  blank: () => ({ type: "skill", name: "", base: 5, note: "" }),
  builtIn: () =>
    Object.entries(BASE_SKILLS).map(([name, base]) => ({
      type: "skill",
      name,
      like: name,
      base,
      family: familyOf(name),
      note: "",
    })),
  about: ({ base }) => `Base ${base}%`,
};
