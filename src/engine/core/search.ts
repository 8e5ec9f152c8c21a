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

/** Without case, accents or punctuation. Phones curl an apostrophe or not, so it goes altogether. */
const plain = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'‘’ʼ`]/gu, "")
    .replace(/[\p{P}\s−]+/gu, " ");

function spellingsOf(text: string): string[] {
  const respelt = (from: 0 | 1, to: 0 | 1) =>
    SPELLINGS.reduce((sofar, pair) => sofar.replaceAll(pair[from], pair[to]), text);
  return [text, respelt(0, 1), respelt(1, 0), text.replace(/ax\b/g, "axe")];
}

/** A test of whether a text holds every word of the query, in any order and however it is spelt. */
export function matcher(query: string): (text: string) => boolean {
  const words = plain(query)
    .split(" ")
    .filter(Boolean)
    .map((word) => (word.length > 3 ? word.replace(/([^s])s$/, "$1") : word));
  if (words.length === 0) return () => true;
  return (text) => {
    const spellings = spellingsOf(plain(text));
    const holds = (spelling: string, word: string) =>
      spelling.includes(word) || (word.length >= COMPOUND_FROM && spelling.replaceAll(" ", "").includes(word));
    return words.every((word) => spellings.some((spelling) => holds(spelling, word)));
  };
}
