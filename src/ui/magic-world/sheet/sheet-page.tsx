import { useMemo } from "preact/hooks";
import { setPeople } from "../../../engine/magic-world/content/peoples.ts";
import type { Character } from "../../../engine/magic-world/sheet/character.ts";
import { PEOPLES, PROFESSIONS } from "../../../engine/magic-world/sheet/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import { type Actor, actorOf } from "../../actor.ts";
import { Button, Tile } from "../../controls/buttons.tsx";
import { openDialog } from "../../controls/dialog.tsx";
import { Choice, NumberField, optionsOf, TextField } from "../../controls/fields.tsx";
import { SheetLinks } from "../../controls/sheet-pages.tsx";
import { edit, fieldsOf } from "../../editing.ts";
import { toggled } from "../../form.ts";
import type { PageProps } from "../../game.ts";
import { CharacterFrame } from "../../shell/frame.tsx";
import { BeingSheet } from "./being-sheet.tsx";

const PAGES = {
  gear: "Shop",
  improve: "Improve",
  companions: "Creatures",
  rules: "Rules",
  rulings: "Rulings",
  print: "Print",
};

function openIdentity(actor: Actor<Character>) {
  return openDialog("Who they are", () => {
    const { people, professions } = actor.state;
    const field = fieldsOf(actor);
    return (
      <>
        <TextField {...field("name", "Name")} />
        <NumberField {...field("age", "Age")} />
        <Choice
          captioned
          name="People"
          value={people}
          options={optionsOf(PEOPLES, capitalised)}
          onChange={(to) => edit(actor, `People: ${to}`, (character) => setPeople(character, to))}
        />
        <fieldset class="choice">
          <legend>Professions</legend>
          {PROFESSIONS.map((each) => (
            <Button
              key={each}
              pressed={professions.includes(each)}
              onClick={() => field("professions", "Professions").onChange(toggled(professions, each))}
            >
              {capitalised(each)}
            </Button>
          ))}
        </fieldset>
      </>
    );
  });
}

export function SheetPage({ session }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(session), [session]);
  const { name, about } = session.kind.summary(session.state);
  return (
    <CharacterFrame session={session} tab="Sheet">
      <div class="stack">
        <Tile
          name={<strong>{name}</strong>}
          about={`${about}, aged ${session.state.age}`}
          onClick={() => openIdentity(actor)}
        />
        <SheetLinks recordId={session.id} pages={PAGES} />
      </div>
      <BeingSheet actor={actor} />
    </CharacterFrame>
  );
}
