export const DICE_LIMITS = { characters: 200, dice: 1000, sides: 1000 } as const;

export type DiceFault = "empty" | "syntax" | "too-long" | "too-many-dice" | "too-many-sides" | "too-large" | "too-slow";

export class DiceError extends Error {
  override readonly name = "DiceError";
  readonly fault: DiceFault;

  constructor(fault: DiceFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

/** Dice of one size, thrown together. */
export interface DiceGroup {
  count: number;
  sides: number;
  keep?: { count: number; highest: boolean };
}

export type Operator = "+" | "-" | "*";
export type Expression = number | DiceGroup | { operator: Operator; left: Expression; right: Expression };

export interface Range {
  min: number;
  max: number;
}

const MINUS_SIGNS = "-−–—‐‑‒";
const TIMES_SIGNS = "x×*";
const FULL_WIDTH = /[！-～]/;
const narrowed = (sign: string) => (FULL_WIDTH.test(sign) ? sign.normalize("NFKC") : sign);
const SPACE = /[\s\u200b]/;

/** Reads text such as `1D8+1+1D6`, `2d-1`, `3D6 x 20` or `4d6kh3`. Throws a `DiceError` that names the fault. */
export function parseDice(source: string): Expression {
  const trimmed = source.trim();
  if (!trimmed) throw new DiceError("empty", "Type some dice, such as 2D6+1.");
  if (trimmed.length > DICE_LIMITS.characters) {
    throw new DiceError("too-long", `That is too long: the limit is ${DICE_LIMITS.characters} characters.`);
  }
  const expression = new Parser(trimmed).whole();
  rangeOf(expression);
  return expression;
}

class Parser {
  private readonly text: string;
  private at = 0;
  private dice = 0;

  constructor(source: string) {
    // Phone keyboards for East Asian languages type full-width digits and signs.
    const narrow = FULL_WIDTH.test(source) ? [...source].map(narrowed).join("") : source;
    this.text = narrow.toLowerCase();
  }

  whole(): Expression {
    const expression = this.sum();
    if (this.peek()) this.fail(this.peek() === ")" ? "an opening bracket before it" : "+, - or x");
    return expression;
  }

  private sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.take("+")) left = { operator: "+", left, right: this.product() };
      else if (this.take(MINUS_SIGNS)) left = { operator: "-", left, right: this.product() };
      else return left;
    }
  }

  private product(): Expression {
    let left = this.factor();
    while (this.take(TIMES_SIGNS)) left = { operator: "*", left, right: this.factor() };
    return left;
  }

  private factor(): Expression {
    if (this.take("+")) return this.factor();
    if (this.take(MINUS_SIGNS)) return { operator: "-", left: 0, right: this.factor() };
    if (this.take("(")) {
      const inner = this.sum();
      return this.take(")") ? inner : this.fail("a closing bracket");
    }
    const number = this.number();
    if (this.take("d")) return this.group(number ?? 1);
    return number ?? this.fail("a number or dice");
  }

  private group(count: number): DiceGroup {
    const sides = this.take("%") ? 100 : (this.number() ?? 6);
    if (count < 1) throw new DiceError("syntax", "Roll at least one die.");
    if (sides < 1) throw new DiceError("syntax", "A die needs at least one side.");
    if (sides > DICE_LIMITS.sides) {
      throw new DiceError("too-many-sides", `Too many sides: the limit is ${DICE_LIMITS.sides}.`);
    }
    this.dice += count;
    if (this.dice > DICE_LIMITS.dice) {
      throw new DiceError("too-many-dice", `Too many dice: the limit is ${DICE_LIMITS.dice}.`);
    }
    if (!this.take("k")) return { count, sides };

    const highest = this.take("h") || !this.take("l");
    const kept = this.number() ?? 1;
    if (kept < 1 || kept > count) throw new DiceError("syntax", `Cannot keep ${kept} of ${count} dice.`);
    return { count, sides, keep: { count: kept, highest } };
  }

  private number(): number | undefined {
    let value: number | undefined;
    this.peek();
    for (;;) {
      const digit = this.text.charCodeAt(this.at) - 48;
      if (!(digit >= 0 && digit <= 9)) return value;
      value = (value ?? 0) * 10 + digit;
      this.at++;
    }
  }

  /** The next character that is not a space, or "" at the end. */
  private peek(): string {
    for (; this.at < this.text.length; this.at++) {
      const next = this.text.charAt(this.at);
      if ((next > " " && next <= "~") || !SPACE.test(next)) return next;
    }
    return "";
  }

  private take(anyOf: string): boolean {
    const next = this.peek();
    if (!next || !anyOf.includes(next)) return false;
    this.at++;
    return true;
  }

  private fail(wanted: string): never {
    const [found] = this.text.slice(this.at);
    if (!found) throw new DiceError("syntax", `It ends too soon: expected ${wanted}.`);
    const hint = ".,/÷".includes(found) ? " Only whole numbers, sums and products work." : "";
    throw new DiceError("syntax", `Unexpected “${found}” at position ${this.at + 1}: expected ${wanted}.${hint}`);
  }
}

export function operate(operator: Operator, left: number, right: number): number {
  // Adding zero turns the -0 of a product into 0.
  return operator === "+" ? left + right : operator === "-" ? left - right : left * right + 0;
}

/** The lowest and highest totals. Throws where a total could be too large to hold exactly. */
export function rangeOf(expression: Expression): Range {
  let min: number;
  let max: number;
  if (typeof expression === "number") {
    min = max = expression;
  } else if ("sides" in expression) {
    min = expression.keep?.count ?? expression.count;
    max = min * expression.sides;
  } else {
    const { operator } = expression;
    const left = rangeOf(expression.left);
    const right = rangeOf(expression.right);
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

export const diceRange = (text: string): Range => rangeOf(parseDice(text));

export function groupText({ count, sides, keep }: DiceGroup): string {
  return `${count}D${sides}${keep ? `k${keep.highest ? "h" : "l"}${keep.count}` : ""}`;
}

/** What is wrong with some dice text, or undefined if it can be rolled. */
export function diceFault(text: string): string | undefined {
  try {
    parseDice(text);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return error.message;
    throw error;
  }
}
