import { copyOf } from "../../core/action.ts";
import { signed } from "../../core/figure.ts";
import { type HouseSpell, LEVEL_DICE } from "../sheet/house-entries.ts";
import { isSpellId, type LevelDice, SPELLS, type Spell, type SpellForm } from "./spells.ts";
import { statName } from "./stat-names.ts";

export type Direction = NonNullable<HouseSpell["others"]>[number];

/** The dice that a form rolls at a level, with the least and the most that they give. */
export function diceAt({ dice }: Pick<SpellForm, "dice">, level: number) {
  const [count, sides, plus] = [(dice?.count ?? 1) * level, dice?.sides ?? 6, (dice?.plus ?? 0) * level];
  const text = `${count}D${sides}${plus ? signed(plus) : ""}`;
  return { count, sides, plus, text, least: Math.max(0, count + plus), most: Math.max(0, count * sides + plus) };
}

function levelDice(text = "1D6"): LevelDice {
  const [, count, sides, sign, plus = 0] = LEVEL_DICE.exec(text) ?? [];
  return { count: Number(count || 1), sides: Number(sides), plus: sign === "+" ? +plus : 0 - +plus };
}

function ownWords({ damage, heals, dice, perLevel = {} }: Omit<SpellForm, "does">): SpellForm["does"] {
  return (main, spare) => {
    const { text } = diceAt({ dice }, main + spare);
    if (heals) return `Heals ${text}`;
    if (damage) return `${text} damage${spare ? `, shared among ${spare + 1} circles` : ""}`;
    const bonuses = Object.entries(perLevel).map(([stat, amount = 0]) => `${statName(stat)} ${signed(amount * main)}`);
    return bonuses.join(", ") || `Level ${main}`;
  };
}

const figuresOf = (form: Omit<SpellForm, "does">) =>
  JSON.stringify([form.damage, form.heals, form.perLevel, diceAt(form, 1).text]);

/** `model` is the built-in form whose special rules it shares. */
export function formFrom(direction: Direction, model?: SpellForm): SpellForm {
  const { name, target, rolls, bonuses = [], note } = direction;
  const perLevel = new Map<string, number>();
  for (const { stat, amount } of rolls ? [] : bonuses) perLevel.set(stat, (perLevel.get(stat) ?? 0) + amount);
  // Fire's circles mean nothing to a spell with no dice, nor a Lift's speed to one with them.
  const shared = !!rolls === !!(model?.damage || model?.heals) ? model : undefined;
  const form = {
    ...shared,
    name,
    selfish: target === "self" || undefined,
    placed: target === "place" || undefined,
    resisted: direction.resisted || undefined,
    extensible: (!rolls && direction.extensible) || undefined,
    instant: !!rolls || shared?.instant || undefined,
    damage: rolls === "healing" ? undefined : rolls,
    heals: rolls === "healing" || undefined,
    dice: rolls && levelDice(direction.dice),
    perLevel: perLevel.size > 0 ? Object.fromEntries(perLevel) : undefined,
    onWeapons: (perLevel.size > 0 && direction.onWeapons) || undefined,
    note: note || undefined,
  };
  return { ...form, does: shared && figuresOf(shared) === figuresOf(form) ? shared.does : ownWords(form) };
}

function spellFrom(entry: HouseSpell): Spell {
  const { name, price, range, lasts, span, powGain, like = "", others = [] } = entry;
  const models = isSpellId(like) ? SPELLS[like].forms : [];
  const spans = { instant: undefined, rounds: { rounds: span }, minutes: { minutes: span } };
  // "Heal/Wound" is Heal and its other direction.
  const first = { ...entry, name: (others.length > 0 && (entry.first ?? name.split("/")[0]?.trim())) || name };
  return {
    name,
    price,
    range: /^\d+$/.test(range) ? `${range} m` : range,
    lasts: lasts === "until taken down" ? lasts : spans[lasts],
    powGain,
    forms: [formFrom(first, models[0]), ...others.map((other, place) => formFrom(other, models[place + 1]))],
  };
}

/** A built-in spell's id, or a house spell's entry. */
export type SpellChoice = string | HouseSpell;

export const entryOfSpell = (choice: SpellChoice) => (typeof choice === "string" ? undefined : choice);

/** One of the player's own has only a name, and leaves its effect to the referee. */
export function spellOf(choice: SpellChoice, name = `${choice}`): Spell {
  if (typeof choice !== "string") return spellFrom(choice);
  if (isSpellId(choice)) return SPELLS[choice];
  const form = { name: name.split("/")[0] ?? name, does: (level: number) => `Level ${level}`, placed: true } as const;
  return { name, price: 0, range: "as the referee rules", powGain: false, forms: [form] };
}

/** The spell of a power or a casting. */
export const spellIn = ({ spell, house }: { spell: string; house?: HouseSpell }, name?: string): Spell =>
  spellOf(house ?? spell, name);

/** The spell in a potion or an artifact. */
export const heldSpell = ({ id, house }: { id: string; house?: HouseSpell }): Spell => spellOf(house ?? id);

/** How a potion or an artifact holds a spell. */
export const holding = (choice: SpellChoice, level: number) => ({
  id: entryOfSpell(choice)?.id ?? `${choice}`,
  level,
  wordKnown: true,
  ...(typeof choice !== "string" && { house: copyOf(choice) }),
});
