/** Stems that are spelt two ways. A text with either is found by both. */
const SPELLINGS = [
  ["armour", "armor"],
  ["colour", "color"],
  ["honour", "honor"],
  ["defence", "defense"],
  ["jewellery", "jewelry"],
  ["memoris", "memoriz"],
  ["metre", "meter"],
  ["sabre", "saber"],
  ["grey", "gray"],
  ["travell", "travel"],
  ["chimaera", "chimera"],
  ["artifact", "artefact"],
] as const;

/** A shorter word, looked for across the spaces of a long text, would be found by accident. */
const COMPOUND_FROM = 6;
/** A browser refuses a pattern as long as a pasted page. */
const LONGEST_WORD = 200;

/** Without case, accents or punctuation. Phones curl an apostrophe or not, so it goes altogether. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, "")
    .replace(/[\p{P}\s−]+/gu, " ");

/** A text as it is searched: one line, with each of its spellings, and no punctuation. */
export function searchable(given: string): string {
  const text = plain(given);
  const respelt = (from: 0 | 1, to: 0 | 1) =>
    SPELLINGS.reduce((sofar, pair) => sofar.replaceAll(pair[from], pair[to]), text);
  return [...new Set([text, respelt(0, 1), respelt(1, 0), text.replace(/ax\b/g, "axe")])].join("\t");
}

/** A pattern for each word of a query. A `searchable` text must hold them all. */
export const patternsOf = (query: string): RegExp[] =>
  plain(query)
    .split(" ")
    .filter(Boolean)
    .map((word) => (word.length > 3 ? word.replace(/([^s])s$/, "$1") : word))
    .map((word) => {
      const letters = [...word.slice(0, LONGEST_WORD)].map((letter) => letter.replace(/[$+^|]/, "\\$&"));
      return new RegExp(letters.join(word.length >= COMPOUND_FROM ? " ?" : ""));
    });

/** A test of whether a text holds every word of the query, in any order and however it is spelt. */
export function matcher(query: string): (text: string) => boolean {
  const patterns = patternsOf(query);
  if (patterns.length === 0) return () => true;
  return (text) => {
    const spellings = searchable(text);
    return patterns.every((pattern) => pattern.test(spellings));
  };
}
