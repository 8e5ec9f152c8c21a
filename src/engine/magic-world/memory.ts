import { type Action, byId } from "../action/action.ts";
import type { Figure } from "../figure.ts";
import { HOUR } from "../words.ts";
import type { Being, KnownSpell } from "./character.ts";
import { score } from "./derived.ts";
import { spendTime } from "./rest.ts";
import { rollCheck } from "./rolls.ts";
import { findSkill } from "./skills.ts";

/** Elves are born to it. */
export const isMagician = (being: Being): boolean => being.people === "elf" || being.professions.includes("magician");

function shareOfInt(being: Being, divisor: number, rounding: "up" | "down"): Figure {
  const INT = score(being, "INT");
  const value = (rounding === "up" ? Math.ceil : Math.floor)(INT / divisor);
  return { value, parts: [[`INT ${INT} ÷ ${divisor}, rounded ${rounding}`, `${value}`]] };
}

export const highestLevel = (being: Being): Figure => shareOfInt(being, 2, "up");

export function memoryLimit(being: Being): Figure {
  if (being.people === "elf") return shareOfInt(being, 3, "up");
  return isMagician(being) ? shareOfInt(being, 2, "up") : shareOfInt(being, 4, "down");
}

export const memorised = (being: Being): KnownSpell[] => being.spells.filter((spell) => spell.kept === "memory");

export const memoryIsFull = (being: Being): boolean => memorised(being).length >= memoryLimit(being).value;

/** Takes an hour. `replacing` goes back to the book. */
export const memorise =
  (id: string, replacing?: string): Action<Being> =>
  (being) => {
    const spell = byId(being.spells, id);
    const notes = ["It takes an hour"];
    if (replacing) {
      const dropped = byId(being.spells, replacing);
      dropped.kept = "book";
      notes.push(`${dropped.name} is out of memory`);
    }
    if (memoryIsFull(being)) notes.push(`Against the rules: memory holds ${memoryLimit(being).value}`);
    spell.kept = "memory";
    notes.push(...spendTime(being, HOUR, "active"));
    return { label: `Memorised ${spell.name}`, verdict: "Memorised", tone: "good", notes };
  };

export const LITERACY_FOR_RETRY = 5;

const literacy = (being: Being): number => findSkill(being, "Literacy")?.chance ?? 0;

export function readingFault(being: Being, { literacyTried }: KnownSpell): string | undefined {
  if (literacyTried === undefined || literacy(being) >= literacyTried + LITERACY_FOR_RETRY) return undefined;
  return `The next try comes at Literacy ${literacyTried + LITERACY_FOR_RETRY}%.`;
}

/** Tries to make out a spell in a stranger's book: D100 at or under INT. */
export const makeOut =
  (id: string): Action<Being> =>
  (being, roller) => {
    const spell = byId(being.spells, id);
    const { passed, outcome } = rollCheck(roller, `Make out ${spell.name},`, score(being, "INT"), being.rulings);
    spell.kept = passed ? "book" : "unread";
    spell.literacyTried = passed ? undefined : literacy(being);
    const fault = readingFault(being, spell);
    return { ...outcome, verdict: passed ? "Made out" : "Not made out", notes: fault ? [fault] : [] };
  };
