export const DICE_LIMITS = { characters: 200, dice: 1000, sides: 1000, explosions: 100 } as const;

export type DiceFault =
  "empty" | "syntax" | "unsupported" | "too-long" | "too-many-dice" | "too-many-sides" | "too-large" | "too-slow";

export class DiceError extends Error {
  override readonly name = "DiceError";
  readonly fault: DiceFault;

  constructor(fault: DiceFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** What befalls each die of a group by itself. */
export type DieRule =
  | { type: "explode" }
  /** `faces` are in order, and never all of them. */
  | { type: "reroll"; faces: number[]; once: boolean }
  | { type: "clamp"; min: number; max: number };

/** Dice of one size, thrown together. */
export interface DiceGroup {
  count: number;
  sides: number;
  /** `text` is how it was written, tidied. */
  rule?: DieRule & { text: string };
  keep?: { count: number; highest: boolean };
}

export type Operator = "+" | "-" | "*" | "/";
export type Expression = number | DiceGroup | { operator: Operator; left: Expression; right: Expression };

export interface Range {
  min: number;
  max: number;
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  // Adding zero turns -0 into 0.
  return (operator === "*" ? left * right : Math.floor(left / right)) + 0;
}

/** The faces that a die may be left showing when those listed are always rolled again. */
export function facesBesides(sides: number, rerolled: readonly number[]): number[] {
  const out = new Set(rerolled);
  return Array.from({ length: sides }, (_, i) => i + 1).filter((face) => !out.has(face));
}

export const clamped = (face: number, { min, max }: Range): number => Math.min(max, Math.max(min, face));

function dieRange({ sides, rule }: DiceGroup, explosions: number): Range {
  if (rule?.type === "explode") return { min: 1, max: sides * (explosions + 1) };
  if (rule?.type === "clamp") return { min: clamped(1, rule), max: clamped(sides, rule) };
  if (!rule || rule.once) return { min: 1, max: sides };
  const faces = facesBesides(sides, rule.faces);
  return { min: faces[0] as number, max: faces.at(-1) as number };
}

/** The lowest and highest totals. Throws where a total could be too large to hold exactly, or divided by 0. */
export function rangeOf(expression: Expression, explosions: number = DICE_LIMITS.explosions): Range {
  let min: number;
  let max: number;
  if (typeof expression === "number") {
    min = max = expression;
  } else if ("sides" in expression) {
    const [kept, die] = [expression.keep?.count ?? expression.count, dieRange(expression, explosions)];
    min = kept * die.min;
    max = kept * die.max;
  } else {
    const { operator } = expression;
    const left = rangeOf(expression.left, explosions);
    const right = rangeOf(expression.right, explosions);
    if (operator === "/" && right.min <= 0 && right.max >= 0) throw new DiceError("syntax", "That could divide by 0.");
    const a = operate(operator, left.min, right.min);
    const b = operate(operator, left.min, right.max);
    const c = operate(operator, left.max, right.min);
    const d = operate(operator, left.max, right.max);
    min = Math.min(a, b, c, d);
    max = Math.max(a, b, c, d);
  }
  if (Math.max(max, -min) > Number.MAX_SAFE_INTEGER) {
    throw new DiceError("too-large", "The total could be too large to count exactly.");
  }
  return { min, max };
}

export const explodes = (expression: Expression): boolean =>
  typeof expression !== "number" &&
  ("sides" in expression
    ? expression.rule?.type === "explode"
    : explodes(expression.left) || explodes(expression.right));

export function groupText({ count, sides, rule, keep }: DiceGroup): string {
  return `${count}D${sides}${rule?.text ?? ""}${keep ? `k${keep.highest ? "h" : "l"}${keep.count}` : ""}`;
}
