import { useMemo } from "preact/hooks";
import { unspentXp } from "../../../engine/fantasy-trip/campaign/experience.ts";
import { attributeTotal, xpText } from "../../../engine/fantasy-trip/campaign/prices.ts";
import { traitsOf } from "../../../engine/fantasy-trip/content/races.ts";
import { statBlock } from "../../../engine/fantasy-trip/reference/stat-block.ts";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import { staffOf, staffText } from "../../../engine/fantasy-trip/sheet/staff.ts";
import { actorOf } from "../../actor.ts";
import { Tile } from "../../controls/buttons.tsx";
import { NotesField } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { SheetLinks } from "../../controls/sheet-pages.tsx";
import { fieldsOf } from "../../editing.ts";
import type { PageProps } from "../../game.ts";
import { PrintPage } from "../../print/print-page.tsx";
import { CharacterFrame } from "../../shell/frame.tsx";
import { navigate, pageOf } from "../../shell/navigation.tsx";
import { Abilities } from "./abilities.tsx";
import { Gear } from "./gear.tsx";
import { AttributeFields, DerivedFigures, openIdentity } from "./identity.tsx";

const PAGES = { rules: "Rules", rulings: "Rulings", print: "Print" };

export function SheetPage({ session }: PageProps<Character>) {
  const actor = useMemo(() => actorOf(session), [session]);
  const character = session.state;
  const about = [
    session.kind.summary(character).about,
    character.werewolf && "werewolf",
    character.livingST > 0 && "zombie",
    staffOf(character) && staffText(character),
    ...traitsOf(character.race, character),
  ];

  return (
    <CharacterFrame session={session} tab="Sheet">
      <div class="stack">
        <Tile
          name={<strong>{character.name}</strong>}
          about={about.filter(Boolean).join(" · ")}
          onClick={() => openIdentity(actor)}
        />
        <Tile
          name="Experience"
          about="Earn, spend and plan"
          value={`${xpText(unspentXp(character))} XP`}
          onClick={() => navigate(pageOf(session.id, "xp"))}
        />
        <SheetLinks recordId={session.id} pages={PAGES} />
      </div>
      <Section title={`Attributes, ${attributeTotal(character)} in all`}>
        <AttributeFields actor={actor} />
        <DerivedFigures character={character} />
      </Section>
      <Abilities actor={actor} />
      <Gear actor={actor} />
      <Section title="Notes">
        <NotesField {...fieldsOf(actor)("notes", "Notes")} />
      </Section>
    </CharacterFrame>
  );
}

export const PaperSheetPage = ({ session }: PageProps<Character>) => (
  <PrintPage session={session} block={statBlock(session.state)} />
);
