import { DiceError, type DiceGroup } from "./expression.ts";
import type { Scanner } from "./scanner.ts";

// What may follow a group of dice: keeping, dropping, exploding, rerolling and limits.

const COMPARISONS: Record<string, (face: number, mark: number) => boolean> = {
  "<": (face, mark) => face < mark,
  ">": (face, mark) => face > mark,
  "<=": (face, mark) => face <= mark,
  ">=": (face, mark) => face >= mark,
};

const notTaken = (what: string) => new DiceError("unsupported", `${what} is not taken.`);
const MIXED = "Mixing exploding, rerolling and limits on the same dice";

function keep(group: DiceGroup, count: number, highest: boolean): void {
  if (group.keep) throw notTaken("Keeping or dropping twice on the same dice");
  if (count < 1 || count > group.count) throw new DiceError("syntax", `Cannot keep ${count} of ${group.count} dice.`);
  group.keep = { count, highest };
}

function drop(group: DiceGroup, count: number, highest: boolean): void {
  if (count >= group.count) throw new DiceError("syntax", `Cannot drop ${count} of ${group.count} dice.`);
  keep(group, group.count - count, !highest);
}

function explode(group: DiceGroup, scanner: Scanner): void {
  if (scanner.take("!")) throw notTaken("Compounding, as in 3d6!!,");
  if (scanner.take("p")) throw notTaken("Penetrating, as in 3d6!p,");
  if (scanner.match(/^[<>=\d]/)) throw notTaken("Exploding on anything but the highest face");
  if (group.rule) throw notTaken(MIXED);
  if (group.sides === 1) throw new DiceError("syntax", "A die with one side would explode for ever.");
  group.rule = { type: "explode", text: "!" };
}

function reroll(group: DiceGroup, scanner: Scanner): void {
  const { rule, sides } = group;
  const once = scanner.take("o");
  if (rule && !(rule.type === "reroll" && rule.once === once)) throw notTaken(MIXED);
  const sign = scanner.match(/^([<>]=?|=)/)?.[0] ?? "";
  const mark = scanner.number() ?? (sign ? scanner.fail("a number") : 1);
  const matches = COMPARISONS[sign] ?? ((face) => face === mark);
  const faces: number[] = [];
  const earlier = rule && new Set(rule.faces);
  for (let face = 1; face <= sides; face++) if (matches(face, mark) || earlier?.has(face)) faces.push(face);
  if (!once && faces.length === sides) throw new DiceError("syntax", "That would reroll every face, for ever.");
  group.rule = { type: "reroll", faces, once, text: `${rule?.text ?? ""}r${once ? "o" : ""}${sign}${mark}` };
}

function limit(group: DiceGroup, end: "min" | "max", scanner: Scanner): void {
  const { rule = { type: "clamp", min: 0, max: Infinity, text: "" } } = group;
  if (rule.type !== "clamp") throw notTaken(MIXED);
  const value = scanner.number() ?? scanner.fail("a number");
  const limited = { ...rule, [end]: value, text: rule.text + end + value };
  if (limited.min > limited.max) throw new DiceError("syntax", "The least that a die counts is above the most.");
  group.rule = limited;
}

function readOne(group: DiceGroup, scanner: Scanner): boolean {
  const next = scanner.peek();
  if (scanner.take("k")) {
    const highest = scanner.take("h") || !scanner.take("l");
    keep(group, scanner.number() ?? 1, highest);
  } else if (next === "d" && scanner.match(/^d(?!is)/)) {
    const highest = !scanner.take("l") && scanner.take("h");
    drop(group, scanner.number() ?? 1, highest);
  } else if (scanner.take("!")) {
    explode(group, scanner);
  } else if (next === "r" && scanner.match(/^r(?!ound)/)) {
    reroll(group, scanner);
  } else if (next === "m") {
    const end = scanner.match(/^(min|max)/)?.[0] as "min" | "max" | undefined;
    if (!end) return false;
    limit(group, end, scanner);
  } else {
    const end = next && next !== "+" && scanner.match(/^[-−–—‐‑‒]\s*([lh])(?![a-z])/)?.[1];
    if (!end) return false;
    drop(group, 1, end === "h");
  }
  return true;
}

/** Reads whatever follows the group into it. Each modifier takes a character at least, so this ends. */
export function readModifiers(group: DiceGroup, scanner: Scanner): DiceGroup {
  while (readOne(group, scanner));
  if (group.keep && group.rule?.type === "explode") throw notTaken("Keeping or dropping dice that explode");
  return group;
}
