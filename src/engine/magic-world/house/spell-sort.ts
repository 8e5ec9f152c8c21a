import { keysOf } from "../../core/fields.ts";
import { signed } from "../../core/figure.ts";
import { capitalised } from "../../core/words.ts";
import { type Field, named } from "../../packs/fields.ts";
import type { Loose, Sort } from "../../packs/house.ts";
import type { Entry } from "../../packs/pack.ts";
import { type Direction, formFrom, spellOf } from "../content/house-spells.ts";
import { lastsText, SPELLS, type SpellForm, type SpellId } from "../content/spells.ts";
import { STAT_NAMES, statName } from "../content/stat-names.ts";
import type { Modifier } from "../sheet/character.ts";
import { type HouseSpell, LEVEL_DICE } from "../sheet/house-entries.ts";
import { skillId } from "../sheet/skills.ts";
import { CHARACTERISTICS } from "../sheet/vocabulary.ts";
import { likeField, NOTE, PRICE, skillOptions, spellOptions } from "./common-fields.ts";

function statsWith(entries: readonly Entry[]) {
  return [
    ...[...keysOf(STAT_NAMES), "characteristic", ...CHARACTERISTICS].map((value) => ({ value, name: statName(value) })),
    ...skillOptions(entries).map(({ name }) => ({ value: skillId(name), name })),
  ];
}

const DIRECTION: Field<Direction>[] = [
  {
    key: "target",
    name: "Cast on",
    input: "one",
    options: named({ self: "Oneself, usually", another: "Another, usually", place: "A place or a thing" }),
  },
  { key: "resisted", name: "Resisted", about: "It must overcome an unwilling target’s POW", input: "flag" },
  {
    key: "rolls",
    name: "Damage or healing",
    input: "one",
    optional: true,
    options: [
      { value: "healing", name: "Healing" },
      { value: "blast", name: "Blast", about: "Armour stops it, and Protection does not" },
      { value: "fire", name: "Fire", about: "Armour, Protection and Resist stop it" },
      { value: "frost", name: "Frost", about: "Armour, Protection and Resist stop it" },
      { value: "lightning", name: "Lightning", about: "It passes all armour" },
      { value: "wound", name: "Wound", about: "It passes all armour" },
      { value: "direct", name: "Unstoppable", about: "It passes even Countermagic" },
    ],
  },
  {
    key: "dice",
    name: "Dice for each level",
    input: "dice",
    when: ({ rolls }) => rolls,
    fault: (text) => (LEVEL_DICE.test(text) ? undefined : "Give up to 9 dice of one sort, such as 1D8 or 2D4+1."),
  },
  { key: "extensible", name: "Levels can buy more time", input: "flag", when: ({ rolls }) => !rolls },
  {
    key: "bonuses",
    name: "For each level",
    about: "A bonus holds for as long as the spell lasts.",
    input: "list",
    when: ({ rolls }) => !rolls,
    one: "bonus or penalty",
    blank: { stat: "protection", amount: 1 },
    text: ({ stat, amount }: Modifier) => `${statName(stat)} ${signed(amount)}`,
    fields: [
      { key: "stat", name: "What it changes", input: "one", options: statsWith },
      { key: "amount", name: "By", about: "± makes it a penalty", input: "number", min: -99, max: 99 },
    ],
  },
  {
    key: "onWeapons",
    name: "It goes on weapons",
    about: "They share its levels",
    input: "flag",
    when: ({ rolls, bonuses }) => !rolls && bonuses?.length,
  },
  NOTE,
];

const PLAIN = { target: "another", dice: "1D6", note: "" } as const;

const directionOf = (form: SpellForm): Direction => ({
  ...PLAIN,
  name: form.name,
  target: form.selfish ? "self" : form.placed ? "place" : "another",
  resisted: form.resisted,
  extensible: form.extensible,
  rolls: form.heals ? "healing" : (form.damage as Direction["rolls"]),
  bonuses: Object.entries(form.perLevel ?? {}).map(([stat, amount = 0]) => ({ stat, amount })),
  onWeapons: form.onWeapons,
  note: form.note ?? "",
});

function copyOfSpell(like: SpellId): Loose<HouseSpell> {
  const { forms, lasts = "instant", ...spell } = SPELLS[like];
  const [unit, span] = typeof lasts === "string" ? [lasts, 15] : (Object.entries(lasts)[0] as [string, number]);
  const first = spell.name.split("/")[0] === forms[0].name ? undefined : forms[0].name;
  const others = forms.slice(1).map(directionOf);
  return {
    ...directionOf(forms[0]),
    ...spell,
    type: "spell",
    like,
    lasts: unit as HouseSpell["lasts"],
    span,
    first,
    others,
  };
}

const FIELDS: Field<HouseSpell>[] = [
  { key: "range", name: "Range", input: "text" },
  {
    key: "lasts",
    name: "Lasts",
    input: "one",
    options: named({
      instant: "An instant",
      rounds: "Rounds",
      minutes: "Minutes",
      "until taken down": "Until it is ended",
    }),
  },
  ...(["rounds", "minutes"] as const).map(
    (unit): Field<HouseSpell> => ({
      key: "span",
      name: capitalised(unit),
      input: "number",
      min: 1,
      when: ({ lasts }) => lasts === unit,
    }),
  ),
  ...DIRECTION,
  PRICE,
  { key: "powGain", name: "Earns a POW roll", input: "flag" },
  likeField(spellOptions([])),
  {
    key: "first",
    name: "Its first direction is called",
    about: "With none, its name up to the /",
    input: "text",
    optional: true,
    when: ({ others }) => others?.length,
  },
  {
    key: "others",
    name: "Other directions",
    about: "As Wound is to Heal.",
    input: "list",
    one: "direction",
    blank: { ...PLAIN, name: "Reversed" },
    text: (other: Direction) => `${other.name}: ${formFrom(other).does(1, 0)}`,
    fields: [{ key: "name", name: "Name", input: "text" }, ...DIRECTION],
  },
];

export const spellSort: Sort<HouseSpell> = {
  type: "spell",
  one: "spell",
  title: "Spells",
  fields: FIELDS,
  blank: () => ({
    ...PLAIN,
    type: "spell",
    name: "",
    price: 1000,
    range: "120 m",
    lasts: "minutes",
    span: 15,
    powGain: true,
  }),
  builtIn: () => keysOf(SPELLS).map(copyOfSpell),
  about(entry) {
    const spell = spellOf(entry);
    const [{ does, instant }] = spell.forms;
    return `${does(1, 0)} · ${spell.range} · ${instant ? "instant" : lastsText(spell)}`;
  },
};
