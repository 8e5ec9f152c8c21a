import * as v from "valibot";
import { kind as fantasyTripKind } from "../../../src/engine/fantasy-trip/fantasy-trip.kind.ts";
import { pasting as fantasyTrip } from "../../../src/engine/fantasy-trip/reading/pasting.ts";
import { kind as magicWorldKind } from "../../../src/engine/magic-world/magic-world.kind.ts";
import { pasting as magicWorld } from "../../../src/engine/magic-world/reading/pasting.ts";
import { Interview, makeSheet } from "../../../src/engine/reading/making.ts";
import { readPasted } from "../../../src/engine/reading/read.ts";
import { seededRoller } from "../support.ts";

const GAMES = { "magic-world": [magicWorld, magicWorldKind], "fantasy-trip": [fantasyTrip, fantasyTripKind] };

/** Pastes a text as the dialog does. The sheet must fit its schema, and its preview must draw. */
export function paste(text, answers = {}, purpose = "character") {
  const pasted = readPasted(text, [magicWorld.dialect, fantasyTrip.dialect]);
  const [pasting, kind] = GAMES[pasted.reading.game];
  const interview = new Interview(answers);
  const sheet = v.parse(kind.schema, makeSheet(pasting, { ...pasted, purpose, interview, roller: seededRoller(1) }));
  return {
    sheet,
    reading: pasted.reading,
    questions: interview.questions,
    shown: pasting.shown(sheet, pasted.reading),
  };
}

const entryText = ({ name, chance, parry, damage, stops }) =>
  [name, chance, parry && `parry ${parry}`, damage, stops]
    .filter((each) => each !== undefined)
    .join(" ")
    .trim();

/** A reading as a few short lines, without the empty ones. */
export function brief({ name, scores, figures, origins, unread, ...lists }) {
  const pairs = (table) =>
    Object.entries(table)
      .map((pair) => pair.join(" "))
      .sort();
  const lines = { scores: pairs(scores), figures: pairs(figures), origins };
  for (const list of ["weapons", "skills", "spells", "languages", "armour", "gear"])
    lines[list] = lists[list].map(entryText);
  const filled = Object.entries(lines).filter(([, line]) => line.length > 0);
  return { name, ...Object.fromEntries(filled.map(([key, line]) => [key, line.join("; ")])), unread };
}
