import { keysOf } from "../core/fields.ts";
import { capitalised } from "../core/words.ts";
import { Cursor } from "./cursor.ts";
import { armourIn, type Bare, type Figures, isOpen, readFigures } from "./entries.ts";
import { type Labelled, labelReader } from "./labels.ts";
import { Leftovers } from "./leftovers.ts";
import { blankReading, type Dialect, type List, type Reading } from "./reading.ts";
import { flattenTables } from "./tables.ts";
import { EMPTY_HEADINGS, HEADINGS, NATURAL_ATTACK, ORIGIN_LABELS, PROSE, sticky } from "./words.ts";

const SEPARATORS = sticky("(?:[\\s,;|•·:=/&)\\]]|[.-](?![\\d\\p{L}])|(?:and|or)\\s(?!\\d)){1,200}");
const HEADING = sticky(
  `(?:${Object.values(HEADINGS)
    .map((source) => `(${source})`)
    .join("|")})(?![\\p{L}])(\\s(?:includes?|known|carried|worn))?( ?\\(\\d{1,2}\\))?(\\s?[:=|]| ?-(?!\\p{L}))?`,
);
const EMPTY_HEADING = sticky(`(?:${EMPTY_HEADINGS})(?: ?[:|]|(?=\\n|$))`);
const NAME_LABEL = sticky("name\\s?[:=|]\\s?");
const ORIGIN_LABEL = sticky(`(?:${ORIGIN_LABELS})\\s?[:=|]\\s?`);
const OTHER_LABEL = sticky("\\p{L}[\\p{L} ]{1,24}:");
const NOTHING = sticky("(?:none|nil|n/a)(?= ?(?:[,;.|\\n]|$))");
const WORD = sticky("[^\\s,;|•·:=()[\\]]{1,60}");
const BRACKETS = sticky("[([][^()[\\]]{0,120}[)\\]]");
const SPACE = sticky("[ :=]{0,3}");
const BREAK = sticky("\\n(?!•)");
const PHRASE_END = sticky(" ?(?:[,;|•·\\n]|[.!?](?:\\s|$)|$)|\\s[-/]\\s(?!\\d)");
const LINE_END = sticky("\\n|$");
const TO_LINE_END = sticky("[^\\n]*");
const TO_CLOSE = sticky("[^()[\\]]{0,200}[)\\]]");
const NEXT_LINE = sticky("\\n([^\\n]{0,200})");
/** A word of a name stops short of a figure that is set close against it, as in "Hide70%" or "bite-1d". */
const NAME_WORD = sticky("(?:[\\p{L}\\p{M}'’&]|[-/.](?=\\p{L})|\\d{1,2}(?![\\d+-]|\\s?%|d(?!\\p{L}))){1,40}");
const COLON = sticky(" ?[:=]");
const COMMA = sticky(" ?[,;]");
const AND = sticky("\\s(?:and|or|&|plus|\\+)\\s");
const ARMOUR_GOES_ON = sticky("[\\n,]\\s?(?:\\(|stops?\\s|\\d{1,2}\\s(?:hits?|points?)\\b)");
const ARMOUR_ENDS = sticky("\\n(?:\\d|\\p{L}{1,12}(?=[\\n;,.]|$)|(?:hits?|points?)\\b(?!\\s(?:points|stopped)))");
/** What follows one of these is prose to the end of the line, whatever figures it holds. */
const REMARKS = sticky("(?:notes?|description|special|treasure|habitat|background|history|tactics|appearance):");
const MOST_WORDS = 6;

/** Reads a stat block from left to right. A line's end counts for little, since a PDF puts one anywhere. */
class FreeText {
  private readonly cursor: Cursor;
  private readonly dialect: Dialect;
  private readonly reading: Reading;
  private readonly labels: ReturnType<typeof labelReader>;
  private readonly leftovers: Leftovers;
  /** The heading that is in force. */
  private list?: List;
  /** What lay between the last thing and this one. */
  private gap = "\n";
  private last: "heading" | "entry" | "figure" | "unread" = "figure";
  private lastName = "";
  /** The list under this heading has an entry to a line. */
  private byLine = false;

  constructor(lines: string[], dialect: Dialect) {
    const text = flattenTables(lines, dialect).join("\n");
    this.cursor = new Cursor(text.replace(/(\p{L})[-‐]\n(?=\p{Ll})|(\p{Lu}{2})[-‐]\n(?=\p{Lu}{2})/gu, "$1$2"));
    this.dialect = dialect;
    this.reading = blankReading(dialect.game);
    this.labels = labelReader(this.cursor, dialect);
    this.leftovers = new Leftovers(this.cursor);
  }

  read(): Reading {
    const { cursor } = this;
    cursor.take(SEPARATORS);
    while (cursor.at < cursor.text.length) {
      if (!(this.figures() || this.heading() || this.origins() || this.entry())) this.skip();
      this.gap = cursor.take(SEPARATORS)?.[0] ?? "";
    }
    return this.leftovers.settle(this.reading);
  }

  private get hasScores(): boolean {
    return Object.keys(this.reading.scores).length > 0;
  }

  private get startsLine(): boolean {
    return this.gap.includes("\n");
  }

  /** A new line is under the heading if the list was left hanging, or is set out a line at a time. */
  private get isUnder(): boolean {
    return !!this.list && (!this.startsLine || this.byLine || /[,;•]|and/i.test(this.gap));
  }

  /** In the middle of a sentence that was not understood. */
  private get inProse(): boolean {
    return this.last === "unread" && !this.list && this.hasScores && !/[\n;|.•]/.test(this.gap);
  }

  private isNew({ name, isScore }: Labelled): boolean {
    return !Object.hasOwn(isScore ? this.reading.scores : this.reading.figures, name);
  }

  private figures(): boolean {
    const { cursor, labels, reading } = this;
    const from = cursor.at;
    const isRun = labels.runBegins();
    const row = labels.row();
    if (!row && labels.brokenRow()) {
      cursor.take(TO_LINE_END);
      return this.leave(from);
    }
    const found = row ?? [labels.pair() ?? []].flat();
    const isRepeat = found.some((each) => !this.isNew(each));
    if (isRepeat && isRun && found[0]?.isScore) {
      // A second stat block: none of it may be taken for the first one's.
      cursor.at = cursor.text.length;
      return this.leave(from);
    }
    if (found.length === 0 || isRepeat || (this.inProse && !isRun && !cursor.peek(PHRASE_END))) {
      cursor.at = from;
      return false;
    }
    for (const { name, isScore, value, second } of found) {
      if (isScore) reading.scores[name] = value;
      else reading.figures[name] = +value;
      if (second !== undefined) reading.seconds[name] = second;
      this.lastName = `${name} ${value}`;
    }
    this.list = undefined;
    this.last = "figure";
    return true;
  }

  /** A heading with no colon is one only if what follows could be under it. */
  private takeHeading(): List | undefined {
    const { cursor } = this;
    return cursor.attempt(() => {
      const match = cursor.take(HEADING);
      if (!match) return undefined;
      const lists = keysOf(HEADINGS);
      const list = lists.find((_, i) => match[i + 1]) as List;
      const [verb, , mark] = match.slice(lists.length + 1);
      if (verb || mark || (cursor.peek(LINE_END) && this.hasScores)) return list;
      if (!this.hasScores || this.inProse || /^(magic|spell|weapon|combat|attack)$/i.test(match[0])) return undefined;
      return cursor.ahead(() => {
        cursor.take(SPACE);
        if (list === "armour") return armourIn(this.phrase(), this.dialect, true) && list;
        const { name, figures } = this.named(list);
        return name && !PROSE.test(name) && (figures || this.dialect.listed(list, name)) ? list : undefined;
      });
    });
  }

  private heading(): boolean {
    const { cursor } = this;
    if (cursor.take(EMPTY_HEADING) || (this.last === "heading" && cursor.take(NOTHING))) {
      this.list = undefined;
      this.last = "figure";
      return true;
    }
    if (!this.reading.name && cursor.take(NAME_LABEL)) {
      this.reading.name = this.phrase();
      return true;
    }
    const list = this.takeHeading();
    if (!list) return false;
    this.list = list;
    this.last = "heading";
    return true;
  }

  /** "dwarf", "Race: elf", "(human wizard)" */
  private origins(): boolean {
    const { cursor, dialect } = this;
    const from = cursor.at;
    const found = cursor.attempt(() => {
      if ((!cursor.take(ORIGIN_LABEL) && this.list) || this.inProse) return undefined;
      const words = this.phrase().replace(/[()]|^an? /gi, "");
      const names = splitByNames(words, (name) => dialect.listed("origins", name));
      return names?.length ? names : undefined;
    });
    if (!found) return false;
    this.reading.origins.push(...found);
    if (from === 0) this.leftovers.fallbackName = cursor.quote(from).replace(/^.*[:=|]/, "");
    this.last = "figure";
    return true;
  }

  /** Whether something else begins here, though nothing separates it from the words before. */
  private labelBegins(): boolean {
    const { cursor, labels } = this;
    if (/[:=]$/.test(cursor.peek(HEADING)?.[0] ?? "") || labels.runBegins()) return true;
    return cursor.ahead(() => {
      const from = cursor.at;
      const pair = labels.pair();
      const isSetOff = /[:=]/.test(cursor.quote(from)) || (this.list && cursor.peek(PHRASE_END));
      return !!pair && this.isNew(pair) && !!isSetOff;
    });
  }

  /** Takes the words up to the next separator or label. */
  private phrase(): string {
    const { cursor } = this;
    const from = cursor.at;
    let to = from;
    while (to - from < 400 && (cursor.take(BRACKETS) || cursor.take(WORD))) {
      to = cursor.at;
      if (/[.!?]/.test(cursor.text[to - 1] ?? "") && this.hasScores) break;
      const isCut = this.list === "armour" && /(?:stops?|\d|-|point)$/i.test(cursor.text.slice(to - 5, to));
      const goesOn = this.list === "armour" && (cursor.peek(ARMOUR_GOES_ON) || (isCut && cursor.peek(ARMOUR_ENDS)));
      if (goesOn) cursor.at++;
      else if (cursor.peek(PHRASE_END) || (this.list === "armour" && cursor.peek(AND))) break;
      cursor.take(SPACE);
      if (this.labelBegins() || (!this.hasScores && cursor.peek(BRACKETS) && this.isOrigin())) break;
    }
    cursor.at = to;
    return cursor.quote(from, to);
  }

  private isOrigin(): boolean {
    const words = this.cursor.peek(BRACKETS)?.[0].slice(1, -1) ?? "";
    return !!splitByNames(words, (name) => this.dialect.listed("origins", name));
  }

  /** Takes a name, and the figures that follow it. */
  private named(list: List | undefined): { name: string; figures?: Figures } {
    const { cursor, dialect } = this;
    const from = cursor.at;
    const sofar = () => cursor.quote(from).replace(/\s/g, " ").trim();
    let end = from;
    for (let words = 0; words < 2 * MOST_WORDS; words++) {
      if (!(cursor.take(NAME_WORD) || (words > 0 && cursor.take(BRACKETS)))) break;
      end = cursor.at;
      const name = sofar();
      const figures = readFigures(cursor, dialect, this.bareNumber(list, name));
      if (figures) return { name, figures };
      if (cursor.peek(BREAK) && this.wraps(list, name)) cursor.at++;
      else if (cursor.peek(PHRASE_END) || cursor.peek(COLON)) break;
      else if (cursor.peek(AND) && list && dialect.listed(list, name)) break;
      else if (cursor.take(SPACE) && this.labelBegins()) break;
    }
    cursor.at = end;
    return { name: sofar() };
  }

  private bareNumber(list: List | undefined, name: string): Bare {
    const { percentile, listed } = this.dialect;
    if (percentile)
      return (list && list !== "gear" && (this.isUnder || this.last === "figure")) || listed("skills", name)
        ? "chance"
        : undefined;
    const isAttack = list === "weapons" || (!list && (listed("weapons", name) || NATURAL_ATTACK.test(name)));
    return isAttack && !listed("armour", name) ? "dice" : undefined;
  }

  /** Whether a name that has reached the end of a line goes on in the next. */
  private wraps(list: List | undefined, name: string): boolean {
    const { cursor, dialect } = this;
    const line = cursor.peek(NEXT_LINE)?.[1] ?? "";
    const head = /^[^,;.(:\d]*/.exec(line)?.[0].trim() ?? "";
    const lists = list ? [list] : (["weapons", "skills", "spells"] as const);
    const isListed = (written: string) => lists.some((each) => dialect.listed(each, written));
    if (line.startsWith("(") || (head && isListed(`${name} ${head}`) && line[head.length] !== ":")) return true;
    const isLabel = cursor.ahead(() => {
      cursor.at++;
      return !!cursor.peek(OTHER_LABEL) || !!this.labels.pair() || cursor.peek(HEADING)?.[0] === line;
    });
    if (!list || isLabel || this.byLine || (this.startsLine && !/[,;]/.test(this.gap))) return false;
    if (dialect.percentile || list === "weapons") return /^[^,;.]{0,40}\d/.test(line) && !isListed(name);
    return (
      !isListed(name) && !isListed(head) && (/[,;]/.test(line) || !line.includes(" ")) && head.split(" ").length < 3
    );
  }

  private entry(): boolean {
    const { cursor, dialect, reading, list } = this;
    if (this.last === "heading") this.byLine = this.startsLine;
    if (!list && (!this.hasScores || this.inProse) && !dialect.percentile) return false;
    const from = cursor.at;
    const { isUnder } = this;

    const armour = cursor.attempt(() =>
      this.hasScores || list ? armourIn(this.phrase(), dialect, isUnder && list === "armour") : undefined,
    );
    if (armour && (armour.stops !== undefined || (list !== "skills" && list !== "spells"))) {
      reading.armour.push({ ...armour, name: tidyName(armour.name) });
      return this.entered(armour.name);
    }
    cursor.at = from;

    const { name, figures } = this.named(list);
    const figured = cursor.quote(from);
    const home = name && this.homeOf(name, figures, isUnder);
    if (!home) {
      cursor.at = from;
      return false;
    }
    const [where, isSure] = home;
    if (!isUnder && where !== list) this.list = undefined;
    const [, bare = name, aside] = (!figures && /^([^([]+)([([].*)$/.exec(name)) || [];
    const hasAside = aside && !dialect.listed(where, name) && (/\d/.test(aside) || dialect.listed(where, bare));
    const whole = hasAside ? bare.trim() : name;
    const several = !figures && splitByNames(whole, (each) => dialect.listed(where, each));
    for (const each of several || [dialect.listed(where, whole) ?? tidyName(whole)]) {
      reading[where].push({ name: each, ...figures, ...(!isSure && { unsure: figured.replace(/\s/g, " ") }) });
    }
    if (hasAside) this.leftovers.add(cursor.at - aside.length, whole);
    const rest = cursor.at;
    if (isOpen(figured) && cursor.take(TO_CLOSE)) this.leftovers.add(rest, whole, 1);
    return this.entered(whole);
  }

  private entered(name: string): true {
    this.lastName = name;
    this.last = "entry";
    return true;
  }

  /** The list that a name belongs in, and whether that is certain. The cursor is just past its figures. */
  private homeOf(name: string, figures: Figures | undefined, isUnder: boolean): [List, boolean] | undefined {
    const { cursor, dialect, list } = this;
    const bare = name.replace(/[([].*/, "").trim();
    const isIn = (each: List) => !!(dialect.listed(each, name) ?? dialect.listed(each, bare));
    const heading = list === "armour" ? undefined : list;
    const known = [heading ?? [], "weapons" as const, "skills" as const, "spells" as const].flat().find(isIn);
    if (!figures && heading && splitByNames(name, (each) => dialect.listed(heading, each))) return [heading, true];
    const isName = /\p{L}/u.test(bare) && bare.split(" ").length < MOST_WORDS - +!isUnder && !PROSE.test(bare);
    if (!known && !isName) return undefined;

    if (!figures) {
      if (known === "weapons" && this.hasScores && !this.inProse && (!isUnder || list === "gear")) return [known, true];
      if (!heading || cursor.peek(COLON)) return undefined;
      const isAside = this.last === "entry" && (this.gap.trim() === "" ? !this.startsLine : /^ ?[.-]/.test(this.gap));
      const isSentence = this.startsLine && !this.gap.includes("•") && bare.split(" ").length > 2;
      const goesOn = isUnder || (!!cursor.peek(COMMA) && bare.split(" ").length < 3);
      if (known === heading) return [heading, true];
      if (isAside || isSentence || !goesOn) return undefined;
      // Where all else has a figure, words without one are a remark.
      const needsFigure =
        heading !== "gear" && heading !== "languages" && (dialect.percentile || heading === "weapons");
      return needsFigure && !(heading === "weapons" && NATURAL_ATTACK.test(name)) ? undefined : [heading, true];
    }

    const isAttack = known === "weapons" || NATURAL_ATTACK.test(name);
    const isFull = figures.chance !== undefined && !!figures.damage;
    if (!isUnder && !isFull && (this.inProse || (!known && !isAttack && !this.endsCleanly()))) return undefined;
    if (figures.damage || figures.parry !== undefined) {
      if (heading === "spells" && (isUnder || known === "spells")) return ["spells", true];
      return ["weapons", isFull || isAttack || heading === "weapons"];
    }
    if (heading && heading !== "gear" && (isUnder || !known)) return [heading, true];
    return known ? [known, true] : isAttack ? ["weapons", true] : ["skills", false];
  }

  /** Whether the words after a figure begin something else, and do not go on with a sentence. */
  private endsCleanly(): boolean {
    const { cursor } = this;
    if (cursor.peek(PHRASE_END)) return true;
    return cursor.ahead(() => !!cursor.take(SPACE) && (this.labelBegins() || !!this.named(undefined).figures));
  }

  private skip(): void {
    const { cursor } = this;
    const from = cursor.at;
    const isLabelled = this.hasScores && this.startsLine && !!cursor.peek(OTHER_LABEL);
    if (isLabelled || (this.startsLine && !/[,;•]/.test(this.gap) && this.last !== "heading")) this.list = undefined;
    if (isLabelled && cursor.peek(REMARKS)) cursor.take(TO_LINE_END);
    else if (!this.phrase()) cursor.at++;
    const isAside = !this.startsLine && (this.last === "entry" ? !/[.;|]/.test(this.gap) : !this.gap.trim());
    this.leave(from, isAside && this.last !== "unread" && this.last !== "heading" ? this.lastName : "");
  }

  private leave(from: number, about = ""): true {
    if (!this.hasScores && !this.list && this.startsLine) this.leftovers.addName(from);
    else this.leftovers.add(from, about);
    this.last = "unread";
    return true;
  }
}

/** "CLAW" and "claw" are both "Claw". */
const tidyName = (name: string): string => capitalised(name === name.toUpperCase() ? name.toLowerCase() : name);

/** The listed names that some words are wholly made of, the longest first at each place. */
function splitByNames(text: string, listed: (name: string) => string | undefined): string[] | undefined {
  const whole = listed(text);
  if (whole) return [whole];
  const words = text.split(/[\s/]/).filter(Boolean);
  const names: string[] = [];
  while (words.length > 0) {
    const count = [4, 3, 2, 1].find((each) => listed(words.slice(0, each).join(" ")));
    if (!count) return undefined;
    names.push(listed(words.splice(0, count).join(" ")) as string);
  }
  return names.length ? names : undefined;
}

export const readFreeText = (lines: string[], dialect: Dialect): Reading => new FreeText(lines, dialect).read();
