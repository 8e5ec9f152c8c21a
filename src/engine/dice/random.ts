// Web Crypto is the one host facility that the engine names; browsers and Node both have it.
declare const crypto: { getRandomValues(words: Uint32Array): unknown };

/** A source of uniform 32-bit words. */
export type Random = () => number;

const WORD_COUNT = 2 ** 32;

// One call to the host costs far more than one die, so words are fetched in bulk.
const pool = new Uint32Array(1024);
let used = pool.length;

export const secureRandom: Random = () => {
  if (used === pool.length) {
    crypto.getRandomValues(pool);
    used = 0;
  }
  return pool[used++] as number;
};

/** A face from 1 to `sides`. Words past the last whole multiple of `sides` would favour low faces, so are redrawn. */
export function randomFace(random: Random, sides: number): number {
  const wordsPerFace = Math.floor(WORD_COUNT / sides);
  for (;;) {
    const word = random();
    const turns = Math.floor(word / sides);
    // The same as `word % sides`, which is slow for numbers past 31 bits.
    if (turns < wordsPerFace) return word - turns * sides + 1;
  }
}

export function randomId(random: Random = secureRandom): string {
  return random().toString(36).padStart(7, "0") + random().toString(36).padStart(7, "0");
}
