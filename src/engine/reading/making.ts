import type { StatBlock } from "../core/stat-block.ts";
import { type Roller, rollDice } from "../dice/roll.ts";
import type { Pasted } from "./read.ts";
import { type Dialect, type Entry, LISTS, type List, type Reading } from "./reading.ts";

/** Something that the text leaves open. With no options it wants a number, and may have no answer until it is given one. */
export interface Question {
  id: string;
  text: string;
  options?: readonly string[];
  answer?: string | number;
}

export type Answers = Readonly<Record<string, string | number>>;

/** Stands between a game's maker and the player: it gives the answers so far, and remembers what was asked. */
export class Interview {
  readonly questions: Question[] = [];
  /** What goes in the sheet's notes, besides what was unread. */
  readonly notes: string[] = [];
  private readonly answers: Answers;

  constructor(answers: Answers = {}) {
    this.answers = answers;
  }

  /** The first option stands until another is chosen. */
  choose<Option extends string>(id: string, text: string, options: readonly [Option, ...Option[]]): Option {
    const answer = options.find((option) => option === this.answers[id]) ?? options[0];
    this.questions.push({ id, text, options, answer });
    return answer;
  }

  /** Whether the first of two readings is the one meant. */
  prefers(id: string, text: string, first: string, second: string): boolean {
    return this.choose(id, text, [first, second]) === first;
  }

  number(id: string, text: string, usual?: number): number | undefined {
    const given = this.answers[id];
    const answer = typeof given === "number" ? given : usual;
    this.questions.push({ id, text, answer });
    return answer;
  }
}

export type Purpose = "character" | "creature";

export interface Making<Sheet> extends Pasted<Sheet> {
  purpose: Purpose;
  interview: Interview;
  /** For scores that are dice. */
  roller: Roller;
}

/** What a game gives for its stat blocks to be pasted. */
export interface Pasting<Sheet> {
  dialect: Dialect<Sheet>;
  /** The sheet, without its name or notes. */
  make(making: Making<Sheet>): Sheet;
  /** What a sheet came to, for the preview. */
  shown(sheet: Sheet, reading: Reading): StatBlock["sections"];
}

/** A score as a number: rolled if it is dice, and asked for if it is missing or a range. */
export function scoreOf({ reading, interview, roller }: Making<unknown>, name: string): number {
  const [written, upTo] = [reading.scores[name], reading.upTo[name]];
  if (typeof written === "string") return Math.max(0, rollDice(written.replace(/d(?!\d)/, "d6"), roller, name).total);
  if (written === undefined) return interview.number(name, `${name} is not given`) ?? 0;
  if (upTo === undefined) return written;
  interview.notes.push(`${name} ${written} to ${upTo}`);
  return interview.number(name, `${name}, from ${written} to ${upTo}`, written) ?? written;
}

const NOTE = "A note";

/** Asks where each unsure entry belongs, and moves it there. `homes` names the lists that it could be in. */
export function sorted(reading: Reading, interview: Interview, homes: Partial<Record<List, string>>): Reading {
  const lists = Object.fromEntries(LISTS.map((list) => [list, [] as Entry[]])) as Record<List, Entry[]>;
  for (const list of LISTS) {
    for (const [i, entry] of reading[list].entries()) {
      if (!entry.unsure) {
        lists[list].push(entry);
        continue;
      }
      const others = Object.values(homes).filter((name) => name !== homes[list] && !entry.damage);
      const answer = interview.choose(`${list} ${i}`, `What is “${entry.unsure}”?`, [
        homes[list] ?? NOTE,
        ...others,
        NOTE,
      ]);
      const home = LISTS.find((each) => homes[each] === answer);
      if (home) lists[home].push(entry);
      else interview.notes.push(entry.unsure);
    }
  }
  return { ...reading, ...lists };
}

const NAMELESS = "Nameless";

/** Makes the sheet as the answers so far have it. `name` is one that the player typed. */
export function makeSheet<Sheet extends { name: string; notes: string }>(
  pasting: Pasting<Sheet>,
  making: Making<Sheet>,
  name?: string,
): Sheet {
  const { reading, interview } = making;
  const others = reading.otherNames.slice(0, 3);
  const picked = others.length
    ? interview.choose("name", "Which is the name?", [reading.name, ...others])
    : reading.name;
  const unread = reading.unread.map((note) => (picked !== reading.name && note === picked ? reading.name : note));
  const sheet = pasting.make(making);
  return { ...sheet, name: name || picked || NAMELESS, notes: [...unread, ...interview.notes].join("\n") };
}
