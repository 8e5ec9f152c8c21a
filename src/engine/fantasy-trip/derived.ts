import { atLeast, type Figure, sumOf, type Term, totalOf } from "../figure.ts";
import { hasTalent } from "./abilities.ts";
import type { Character, Effect } from "./character.ts";
import type { Attribute, Shift } from "./vocabulary.ts";

/** The effects that bear on the character. A spell that they keep up does so only while they are conscious. */
export const effectsOn = (character: Character): Effect[] =>
  character.effects.filter(({ onSelf, upkeep }) => onSelf && (!upkeep || vitality(character) === "conscious"));

// ST decides who is conscious, so its own changes cannot wait on that.
const shiftsTo = (character: Character, shift: Shift): Term[] =>
  (shift === "ST" ? character.effects.filter(({ onSelf }) => onSelf) : effectsOn(character)).map(({ name, shifts }) => [
    name,
    shifts[shift],
  ]);

export const isBeast = ({ werewolf, inBeastForm }: Character): boolean => werewolf && inBeastForm;

export const adjusted = (figure: Figure, ...terms: Term[]): Figure => {
  const { value, parts } = sumOf(["", figure.value], ...terms);
  return { value, parts: [...figure.parts, ...parts.slice(1)] };
};

const atMost = (figure: Figure, source: string, limit: number): Figure =>
  figure.value <= limit ? figure : { value: limit, parts: [...figure.parts, [source, `at most ${limit}`]] };

/** An attribute in the present form and under the present effects, before wounds, armour or load. */
export function attribute(character: Character, name: Attribute): Figure {
  const figure = sumOf(
    [name, character.attributes[name]],
    ["Beast form", isBeast(character) ? character.beastShifts[name] : 0],
    ...shiftsTo(character, name),
  );
  const zombie = name === "ST" && character.livingST > 0;
  return atLeast(0, zombie ? atMost(figure, "Zombie", 2 * character.livingST) : figure);
}

export const fullST = (character: Character): number => attribute(character, "ST").value;

export const currentST = (character: Character): Figure =>
  adjusted(attribute(character, "ST"), ["Wounds", -character.wounds], ["Fatigue", -character.fatigue]);

export function vitality(character: Character): "conscious" | "unconscious" | "dying" {
  const current = currentST(character).value;
  if (current > 0) return "conscious";
  return current + (character.rulings.fatigueKills ? 0 : character.fatigue) < 0 ? "dying" : "unconscious";
}

export const REACTIONS = [
  { fromST: 0, reels: 5, falls: 8 },
  { fromST: 30, reels: 9, falls: 16 },
  { fromST: 50, reels: 15, falls: 25 },
] as const;

/** The hits in one turn that cost 2 DX, and that knock the character down. */
export const reactionsOf = (character: Character): { reels: number; falls: number } =>
  REACTIONS.findLast(({ fromST }) => fullST(character) >= fromST) ?? REACTIONS[0];

export function load({ weapons, armour, items }: Character): Figure {
  const pounds = (weights: number[]) => +totalOf(weights).toFixed(2);
  const figure = sumOf(
    ["Weapons", pounds(weapons.map(({ weight, mishap }) => (mishap === "lost" ? 0 : weight)))],
    ["Armour and shields", pounds(armour.map(({ weight }) => weight))],
    ["Items", pounds(items.map(({ weight, quantity }) => weight * quantity))],
  );
  return { ...figure, value: pounds([figure.value]) };
}

/** Each applies above so many pounds for each point of ST. */
export const BURDENS = [
  { above: 4, move: 8, DX: 0, tiring: false, text: "MA 8 or less" },
  { above: 6, move: 6, DX: -1, tiring: false, text: "MA 6, DX −1" },
  { above: 8, move: 4, DX: -2, tiring: false, text: "MA 4, DX −2" },
  { above: 10, move: 4, DX: -2, tiring: true, text: "MA 4, DX −2, 1 fatigue each 10 minutes" },
  { above: 15, move: 0, DX: -2, tiring: true, text: "too much to carry" },
] as const;

const poundsAt = (character: Character, multiple: number): number =>
  multiple * fullST(character) * (character.race === "Dwarf" ? 2 : 1);

export function burdenOf(character: Character): (typeof BURDENS)[number] | undefined {
  const { value } = load(character);
  return BURDENS.findLast(({ above }) => value > poundsAt(character, above));
}

const inUse = ({ armour }: Character) => armour.filter(({ ready }) => ready);

const WEAK_AT = 3;

export const adjustedDX = (character: Character): Figure =>
  adjusted(
    attribute(character, "DX"),
    ...inUse(character).map(({ name, DX }): Term => [name, DX]),
    ["Load", burdenOf(character)?.DX ?? 0],
    ["Reeling", character.reeling ? -2 : 0],
    [`ST ${WEAK_AT} or less`, currentST(character).value <= WEAK_AT ? -3 : 0],
    ["Modifier", character.modifier],
  );

export function movement(character: Character): Figure {
  let figure = sumOf(["MA", character.move]);
  for (const { name, move } of inUse(character)) {
    // Those born swift lose less to leather.
    if (move) figure = atMost(figure, name, move === 8 && character.move >= 12 ? 10 : move);
  }
  figure = adjusted(figure, ["Running", hasTalent(character, "Running") ? 2 : 0]);
  figure = atMost(figure, "Load", burdenOf(character)?.move ?? Infinity);
  return atLeast(0, adjusted(figure, ...shiftsTo(character, "MA")));
}

/** Each thing that stops hits. With `magicOnly`, just spells and enchantments. */
export function protections(character: Character, fromFront = true, magicOnly = false): Term[] {
  const pieces = inUse(character).filter(({ shield }) => fromFront || !shield);
  const toughness = hasTalent(character, "Toughness II") ? 2 : +hasTalent(character, "Toughness");
  const mundane: Term[] = [
    ...pieces.map(({ name, stops }): Term => [name, stops]),
    ["Hide", character.hide],
    ["Toughness", toughness],
  ];
  const magical = [
    ...pieces.map(({ name, magic }): Term => [`${name}’s magic`, magic]),
    ...shiftsTo(character, "stops"),
  ];
  return (magicOnly ? magical : [...mundane, ...magical]).filter(([, hits]) => hits !== 0);
}

export function hitsStopped(character: Character): Figure {
  const [first = ["No armour", 0], ...rest] = protections(character);
  return sumOf(first, ...rest);
}
