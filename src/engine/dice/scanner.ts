import { DiceError } from "./expression.ts";

const FULL_WIDTH = /[！-～]/;
const narrowed = (sign: string) => (FULL_WIDTH.test(sign) ? sign.normalize("NFKC") : sign);
const SPACE = /[\s\u200b]/;

/** Forms that other dice rollers take and this one does not, by how they start. */
const NOT_TAKEN: [start: RegExp, name: string][] = [
  [/^(adv|dis)/, "Advantage and disadvantage are not taken by name. Type 2d20kh1 or 2d20kl1."],
  [/^[a-z]+\s*\(/, "Functions, such as floor( ), are not taken. Dividing rounds down by itself."],
  [/^[<>=≤≥]|^f\s*[<>=\d]/, "Counting successes or failures, as in 5d10>7, is not taken."],
  [/^c[sf]/, "Marking criticals, as in d20cs>18, is not taken."],
  [/^uo?\b/, "Unique dice, as in 4d6u, are not taken."],
  [/^s[ad]?\b/, "Sorting, as in 4d6s, is not taken."],
  [/^[{}]/, "Groups in braces are not taken."],
  [/^[\^%]/, "Powers and remainders are not taken."],
  [/^[.,]\d/, "Fractions are not taken: only whole numbers work."],
  [/^[,;]/, "Several rolls at once are not taken. Roll them one by one, or add them."],
  [/^d\s*[\d%(]/, "A rolled number of dice, as in (1d4)d6, is not taken."],
];

/** Steps through dice text, passing over case and spaces. */
export class Scanner {
  private readonly text: string;
  private at = 0;

  constructor(source: string) {
    // Phone keyboards for East Asian languages type full-width digits and signs.
    const narrow = FULL_WIDTH.test(source) ? [...source].map(narrowed).join("") : source;
    this.text = narrow.toLowerCase();
  }

  /** The next character that is not a space, or "" at the end. */
  peek(): string {
    for (; this.at < this.text.length; this.at++) {
      const next = this.text.charAt(this.at);
      if ((next > " " && next <= "~") || !SPACE.test(next)) return next;
    }
    return "";
  }

  take(anyOf: string): boolean {
    const next = this.peek();
    if (!next || !anyOf.includes(next)) return false;
    this.at++;
    return true;
  }

  /** Takes what a pattern matches here. It must begin with `^`. */
  match(pattern: RegExp): RegExpExecArray | null {
    this.peek();
    const found = pattern.exec(this.text.slice(this.at));
    this.at += found?.[0].length ?? 0;
    return found;
  }

  number(): number | undefined {
    let value: number | undefined;
    this.peek();
    for (;;) {
      const digit = this.text.charCodeAt(this.at) - 48;
      if (!(digit >= 0 && digit <= 9)) return value;
      value = (value ?? 0) * 10 + digit;
      this.at++;
    }
  }

  fail(wanted: string): never {
    const rest = this.text.slice(this.at);
    const [found] = rest;
    if (!found) throw new DiceError("syntax", `It ends too soon: expected ${wanted}.`);
    const known = NOT_TAKEN.find(([start]) => start.test(rest));
    if (known) throw new DiceError("unsupported", known[1]);
    throw new DiceError("syntax", `Unexpected “${found}” at position ${this.at + 1}: expected ${wanted}.`);
  }
}
