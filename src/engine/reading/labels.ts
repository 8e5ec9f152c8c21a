import type { Cursor } from "./cursor.ts";
import type { Dialect } from "./reading.ts";
import { DICE, sticky } from "./words.ts";

/** A score or another figure, with what was written for it. */
export interface Labelled {
  name: string;
  isScore: boolean;
  value: number | string;
  second?: number;
}

const END = "(?![\\p{L}])";
const JOINT = sticky("\\.?\\s?(?:[:=|-]\\s?){0,2}");
const BETWEEN = sticky("[\\s|/,:;=]{0,6}");
const APART = sticky("[\\s|/,;.•·-]{0,6}");
const ROLLED = sticky(DICE);
const NUMBER = sticky("\\d{1,3}(?![\\d%]|[.,]\\d{1,3}(?![\\dd])|\\s%|d\\d|[+x×*]\\d)");
const SECOND = sticky(
  "\\s?[([]\\s?(?:adj\\w{0,5}\\.?\\s?(?:dx|ma)?:?\\s?)?(\\d{1,3})\\s?[)\\]]| ?/ ?(\\d{1,3})(?![\\dd%])",
);
const UNIT = sticky("(?: ?(?:m|metres|meters|years(?: old)?)(?![\\p{L}/]))?");
const MOST_IN_A_ROW = 14;

/** Reads "STR 14", and a row of names followed by a row of values. */
export function labelReader(cursor: Cursor, dialect: Dialect) {
  const names = [...Object.entries(dialect.figures), ...Object.entries(dialect.scores)];
  const label = sticky(`(?:${names.map(([, source]) => `(${source})`).join("|")})${END}`);

  function name(): Pick<Labelled, "name" | "isScore"> | undefined {
    const groups = cursor.take(label)?.slice(1);
    const found = groups && names[groups.findIndex((group) => group !== undefined)];
    return found && { name: found[0], isScore: Object.hasOwn(dialect.scores, found[0]) };
  }

  function value(isScore: boolean, alone: boolean): Pick<Labelled, "value" | "second"> | undefined {
    const dice = isScore && cursor.take(ROLLED)?.[0];
    const number = dice ? undefined : cursor.take(NUMBER)?.[0];
    const read = dice ? dialect.dice(dice) : number && +number;
    if (read === undefined || read === "") return undefined;
    const second = cursor.peek(SECOND);
    // In "12/11/9", each is a score of its own.
    const hasSecond = second && (alone || second[1]) && cursor.take(SECOND);
    cursor.take(UNIT);
    return { value: read, ...(hasSecond && { second: +(second[1] ?? second[2] ?? 0) }) };
  }

  const pair = (): Labelled | undefined =>
    cursor.attempt(() => {
      const named = name();
      const valued = named && cursor.take(JOINT) && value(named.isScore, true);
      return valued ? { ...named, ...valued } : undefined;
    });

  function titles() {
    const found: NonNullable<ReturnType<typeof name>>[] = [];
    for (let next = name(); next; next = found.length < MOST_IN_A_ROW ? name() : undefined) {
      found.push(next);
      cursor.take(BETWEEN);
    }
    return found;
  }

  const row = (): Labelled[] | undefined =>
    cursor.attempt(() => {
      const named = titles();
      if (named.length < 2) return undefined;
      const read = named.flatMap((each) => {
        cursor.take(BETWEEN);
        const valued = value(each.isScore, false);
        return valued ? [{ ...each, ...valued }] : [];
      });
      return read.length === named.length ? read : undefined;
    });

  /** Passes a row of names that lacks a value for each, since nothing says which are missing. */
  const brokenRow = (): boolean => !!cursor.attempt(() => titles().length > 2 || undefined);

  /** Whether two or more figures begin here, as they do not in a sentence that mentions one. */
  const runBegins = (): boolean =>
    cursor.ahead(() => !!row() || brokenRow() || !!(pair() && cursor.take(APART) && pair()));

  return { pair, row, brokenRow, runBegins };
}
