import { useMemo } from "preact/hooks";
import { capitalised } from "../../../../engine/core/words.ts";
import { setPeople } from "../../../../engine/magic-world/content/peoples.ts";
import { house } from "../../../../engine/magic-world/house/house.ts";
import type { Character } from "../../../../engine/magic-world/sheet/character.ts";
import { PEOPLES, PROFESSIONS } from "../../../../engine/magic-world/sheet/vocabulary.ts";
import { type Actor, actorOf } from "../../../app/actions/actor.ts";
import { edit, fieldsOf } from "../../../app/actions/editing.ts";
import { CharacterFrame } from "../../../app/frame/frame.tsx";
import { SheetLinks } from "../../../app/frame/sheet-pages.tsx";
import type { PageProps } from "../../../app/game.ts";
import { HouseOffer } from "../../../app/packs/house-offer.tsx";
import { Masthead } from "../../../app/sheet/leaf.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { openDialog } from "../../../kit/dialog.tsx";
import { Choice, NumberField, optionsOf, TextField } from "../../../kit/fields.tsx";
import { toggled } from "../../../kit/form.ts";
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

export function SheetPage({ record }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(record), [record]);
  const { about } = record.kind.summary(record.state);
  return (
    <CharacterFrame record={record} tab="Sheet">
      <Masthead record={record} about={`${about}, aged ${record.state.age}`} onEdit={() => openIdentity(actor)}>
        <SheetLinks recordId={record.id} pages={PAGES} />
      </Masthead>
      <HouseOffer house={house} record={record} />
      <BeingSheet actor={actor} onGive={async () => (await import("../referee/screens.ts")).giveFrom(record)} />
    </CharacterFrame>
  );
}
