import { keep } from "../../packs/pack.ts";
import { namedFacts } from "../../reading/own-text.ts";
import type { Reading } from "../../reading/reading.ts";
import { BOOK_PEOPLES, BOOK_PROFESSIONS } from "../content/origins.ts";
import { setPeople } from "../content/peoples.ts";
import { TRAIT_NAMES } from "../content/stat-names.ts";
import type { Character } from "../sheet/character.ts";
import { PEOPLES, PROFESSIONS, TRAITS } from "../sheet/vocabulary.ts";
import { findOrigin } from "./names.ts";

/** Reads a people and professions from the line under the name. House ones are made again, and house spells are noted. */
export function readOrigins(sheet: Character, reading: Reading, line: string, house: string[]): void {
  let words = ` ${line.replace(/,/g, "")} `;
  for (const [name, value] of namedFacts(
    house,
    / \((?:people|profession|spell)\)(?:, |$)/,
    reading.unread,
    /^\(spell/,
  )) {
    if (value.startsWith("(spell") || !name || name.length > 80) {
      reading.unread.push(`${name} ${value}`);
      continue;
    }
    const own = { id: `pasted ${value.slice(1, 7)} ${name}`, name, like: undefined, note: "" };
    const traits = TRAITS.filter((trait) => value.includes(TRAIT_NAMES[trait].toLowerCase()));
    if (value.startsWith("(people")) setPeople(sheet, { ...BOOK_PEOPLES.human, ...own, traits });
    else keep(sheet, { ...BOOK_PROFESSIONS.farm, ...own });
    words = words.replace(` ${name.replace(/,/g, "")} `, " ");
  }
  const rest = words.split(" ").filter(Boolean);
  reading.origins = rest.flatMap((word) => findOrigin(word) ?? []);
  if (reading.origins.length < rest.length) reading.unread.push(line);
  const people = PEOPLES.find((each) => reading.origins.includes(each));
  if (people) setPeople(sheet, people);
  sheet.professions = reading.origins.flatMap((origin) => PROFESSIONS.filter((each) => each === origin));
}
