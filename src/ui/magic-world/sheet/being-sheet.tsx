import type { Being } from "../../../engine/magic-world/sheet/character.ts";
import type { Actor } from "../../actor.ts";
import { NotesField } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { fieldsOf } from "../../editing.ts";
import { Belongings } from "./belongings.tsx";
import { Body } from "./body.tsx";
import { Skills } from "./skills.tsx";
import { Spells } from "./spells.tsx";

/** The parts of a sheet that characters and creatures share, all of it editable. */
export function BeingSheet({ actor }: { actor: Actor<Being> }) {
  return (
    <>
      <Body actor={actor} />
      <Belongings actor={actor} />
      <Spells actor={actor} />
      <Skills actor={actor} />
      <Section title="Notes">
        <NotesField {...fieldsOf(actor)("notes", "Notes")} />
      </Section>
    </>
  );
}
