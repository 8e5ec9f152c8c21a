import type { Character } from "../../../engine/fantasy-trip/character.ts";
import { kind } from "../../../engine/fantasy-trip/fantasy-trip.kind.ts";
import { newCharacter } from "../../../engine/fantasy-trip/origins.ts";
import { createSession } from "../../../store/sessions.ts";
import { Button } from "../../controls/buttons.tsx";
import { Section } from "../../controls/section.tsx";
import { Frame } from "../../shell/frame.tsx";
import { navigate, pageOf, ROSTER } from "../../shell/navigation.tsx";
import { type Props, scratchActor } from "../parts.tsx";
import { AttributeFields, Identity } from "../sheet/identity.tsx";

/** Puts a character on the roster, and opens one of their pages. */
export function enrol(character: Character, page: string): void {
  navigate(pageOf(createSession(kind, { ...character, name: character.name || "Nameless" }).id, page), true);
}

function PaperPage({ actor }: Props) {
  return (
    <Frame
      title="Type in a character"
      subtitle="The Fantasy Trip"
      back={["All characters", ROSTER]}
      bottom={
        <Button class="primary" onClick={() => enrol(actor.state, "sheet")}>
          Go on to talents and gear
        </Button>
      }
    >
      <div class="stack">
        <Identity actor={actor} />
      </div>
      <Section title="Attributes">
        <AttributeFields actor={actor} />
      </Section>
    </Frame>
  );
}

export const paperScreen = () => <PaperPage actor={scratchActor(newCharacter(""))} />;
