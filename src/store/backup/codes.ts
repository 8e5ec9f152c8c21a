import { Refusal } from "../../engine/core/action.ts";
import { randomId } from "../../engine/dice/random.ts";

// A packed sheet, split over QR codes that are coarse enough for a cheap camera in a dim room.

const LETTERS_PER_CODE = 380;
const MOST_CODES = 60;

/** The text of each code: "Familiar 2/5 <batch> <part>". The batch keeps two senders' codes apart. */
export function splitIntoCodes(packed: string): string[] {
  const count = Math.ceil(packed.length / LETTERS_PER_CODE);
  if (count > MOST_CODES) throw new Refusal(`This sheet needs over ${MOST_CODES} QR codes. Send it as a file.`);
  const [length, batch] = [Math.ceil(packed.length / count), randomId().slice(-6)];
  const code = (i: number) => `Familiar ${i + 1}/${count} ${batch} ${packed.slice(i * length, (i + 1) * length)}`;
  return [...Array(count).keys()].map(code);
}

export interface Gathered {
  have: number;
  of: number;
  /** Set once every part is in. */
  packed?: string;
}

/** Gives a function that takes scanned texts in any order, and answers undefined to one that is not Familiar's. */
export function codeGatherer(): (text: string) => Gathered | undefined {
  const batches = new Map<string, string[]>();
  return (text) => {
    const [, place, count, batch, part] = /^Familiar ([1-9]\d?)\/(\d\d?) (\w+) ([\w-]+)$/.exec(text) ?? [];
    const of = Number(count);
    if (!part || Number(place) > of) return undefined;
    const parts = batches.get(`${batch} ${of}`) ?? [];
    batches.set(`${batch} ${of}`, parts);
    parts[Number(place) - 1] = part;
    const have = parts.filter(Boolean).length;
    return { have, of, packed: have === of ? parts.join("") : undefined };
  };
}
