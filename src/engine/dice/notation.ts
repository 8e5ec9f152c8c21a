import { DICE_LIMITS, DiceError, type DiceGroup, type Expression, type Range, rangeOf } from "./expression.ts";
import { readModifiers } from "./modifiers.ts";
import { Scanner } from "./scanner.ts";

const MINUS_SIGNS = "-−–—‐‑‒";
const TIMES_SIGNS = "x×*";
/** What a chat room's dice roller is called with. */
export const COMMAND = /^[/!](roll|r)/i;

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
  private readonly scanner: Scanner;
  private dice = 0;

  constructor(source: string) {
    this.scanner = new Scanner(source);
  }

  whole(): Expression {
    const { scanner } = this;
    if ("/!".includes(scanner.peek())) scanner.match(COMMAND);
    const expression = this.sum();
    const next = scanner.peek();
    if (next && next !== "#") scanner.fail(next === ")" ? "an opening bracket before it" : "+, -, x or /");
    return expression;
  }

  private sum(): Expression {
    let left = this.product();
    for (;;) {
      if (this.scanner.take("+")) left = { operator: "+", left, right: this.product() };
      else if (this.scanner.take(MINUS_SIGNS)) left = { operator: "-", left, right: this.product() };
      else return left;
    }
  }

  private product(): Expression {
    let left = this.labelled();
    for (;;) {
      if (this.scanner.take(TIMES_SIGNS)) left = { operator: "*", left, right: this.labelled() };
      else if (this.scanner.take("/÷")) left = { operator: "/", left, right: this.labelled() };
      else return left;
    }
  }

  /** A label in square brackets is for the reader alone. */
  private labelled(): Expression {
    const factor = this.factor();
    while (this.scanner.take("[")) {
      this.scanner.match(/^[^\]]*/);
      if (!this.scanner.take("]")) this.scanner.fail("a ] to end the label");
    }
    return factor;
  }

  private factor(): Expression {
    const { scanner } = this;
    if (scanner.take("+")) return this.factor();
    if (scanner.take(MINUS_SIGNS)) return { operator: "-", left: 0, right: this.factor() };
    if (scanner.take("(")) {
      const inner = this.sum();
      return scanner.take(")") ? inner : scanner.fail("a closing bracket");
    }
    const number = scanner.number();
    if (scanner.take("d")) return this.group(number ?? 1);
    return number ?? scanner.fail("a number or dice");
  }

  private sides(): number {
    const { scanner } = this;
    const next = scanner.peek();
    if (next === "f") throw new DiceError("unsupported", "Fudge dice are not taken. 4d3-8 has the odds of 4dF.");
    if (next === "(") throw new DiceError("unsupported", "A rolled number of sides is not taken.");
    return scanner.take("%") || (next === "0" && scanner.match(/^00(?!\d)/)) ? 100 : (scanner.number() ?? 6);
  }

  private group(count: number): DiceGroup {
    const sides = this.sides();
    if (count < 1) throw new DiceError("syntax", "Roll at least one die.");
    if (sides < 1) throw new DiceError("syntax", "A die needs at least one side.");
    if (sides > DICE_LIMITS.sides) {
      throw new DiceError("too-many-sides", `Too many sides: the limit is ${DICE_LIMITS.sides}.`);
    }
    this.dice += count;
    if (this.dice > DICE_LIMITS.dice) {
      throw new DiceError("too-many-dice", `Too many dice: the limit is ${DICE_LIMITS.dice}.`);
    }
    return readModifiers({ count, sides }, this.scanner);
  }
}

export const diceRange = (text: string): Range => rangeOf(parseDice(text));

/** The total when every die shows its highest face, and none explodes: what a rule means by "maximum damage". */
export const diceMaximum = (text: string): number => rangeOf(parseDice(text), 0).max;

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
