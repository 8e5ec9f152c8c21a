import { EMBLEMS } from "../../core/look.ts";
import { capitalised } from "../../core/words.ts";
import type { Field, FieldOption } from "../../packs/fields.ts";
import type { Entry } from "../../packs/pack.ts";
import { MOST_DAMAGE } from "../content/entries.ts";
import { LESSONS, manaStaff } from "../content/lessons.ts";
import { MOST } from "../content/schemas.ts";
import { ATTRIBUTES, WEAPON_KINDS } from "../content/vocabulary.ts";

// The fields and choices that several sorts of entry share.

export const plainOptions = (values: readonly string[]): FieldOption[] =>
  values.map((value) => ({ value, name: capitalised(value) }));

/** The pack's other entries of some types, and then what is listed. */
export const houseOr =
  (types: readonly string[], listed: readonly { name: string }[]) =>
  (entries: readonly Entry[], { id }: Partial<Entry>): FieldOption[] => [
    ...entries.flatMap((each) =>
      types.includes(each.type) && each.id !== id ? { value: each.id, name: each.name } : [],
    ),
    ...plainOptions(listed.map(({ name }) => name).sort()),
  ];

export const listedOf = (...kinds: string[]) => [...LESSONS, manaStaff(1)].filter(({ kind }) => kinds.includes(kind));

export const lessonOptions = (...kinds: string[]) => houseOr(kinds, listedOf(...kinds));

type More = Partial<Pick<Field, "about" | "when" | "rare">>;
type Limits = { min?: number; max?: number; optional?: true; fractions?: true };

export const number = (key: string, name: string, more: More & Limits = {}): Field => ({
  key,
  name,
  input: "number",
  max: MOST,
  ...more,
});

export const flag = (key: string, name: string, more: More = {}): Field => ({ key, name, input: "flag", ...more });

/** It is hidden until it is set. */
export const RARE = { optional: true, rare: true } as const;

export const DAMAGE_ADDS = { min: -MOST_DAMAGE, max: MOST_DAMAGE };

export const damageFields = (more: More = {}): Field[] => [
  { key: "kind", name: "Kind", input: "one", options: plainOptions(WEAPON_KINDS), ...more },
  number("dice", "Dice of damage", { max: MOST_DAMAGE, ...more }),
  number("adds", "Plus or minus", { ...DAMAGE_ADDS, ...more }),
];

export const BODY_FIELDS = [
  ...ATTRIBUTES.map((name) => number(name, name, { min: 1 })),
  number("move", "MA"),
  number("hide", "Hide stops"),
];

export const LOOK_FIELDS: Field[] = [
  number("flies", "Flies at MA", RARE),
  {
    key: "emblem",
    name: "Emblem",
    input: "one",
    options: EMBLEMS.map((value) => ({ value, name: capitalised(value.replace(/-/g, " ")) })),
    ...RARE,
  },
];

export const NOTE: Field = { key: "note", name: "Note", input: "notes" };
