import { useMemo } from "preact/hooks";
import { clearDraft } from "../../../engine/fantasy-trip/campaign/creation.ts";
import { MOST_XP, setOpeningXp, unspentXp } from "../../../engine/fantasy-trip/campaign/experience.ts";
import { kind } from "../../../engine/fantasy-trip/fantasy-trip-paper.kind.ts";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import { newCharacter } from "../../../engine/fantasy-trip/sheet/origins.ts";
import type { Session } from "../../../store/session.ts";
import { openOnly } from "../../../store/sessions.ts";
import { actorOf } from "../../actor.ts";
import { Button } from "../../controls/buttons.tsx";
import { NumberField } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { edit } from "../../editing.ts";
import { Frame } from "../../shell/frame.tsx";
import { ROSTER } from "../../shell/navigation.tsx";
import { AttributeFields, Identity } from "../sheet/identity.tsx";
import { LifetimeXp } from "../xp/ledger.tsx";
import { useEnrol } from "./enrol.ts";

function PaperPage({ session }: { session: Session<Character> }) {
  const actor = useMemo(() => actorOf(session), [session]);
  const enrol = useEnrol(actor, "sheet");
  return (
    <Frame
      title="Type in a character"
      subtitle="The Fantasy Trip"
      back={["All characters", ROSTER]}
      session={session as Session<unknown>}
      bottom={
        <Button class="primary" onClick={enrol}>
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
      <Section title="Experience">
        <NumberField
          name="Unspent XP"
          value={unspentXp(actor.state)}
          max={MOST_XP}
          onChange={(xp) => actor.act(setOpeningXp(xp))}
        />
        <LifetimeXp actor={actor} />
      </Section>
      <Button class="danger" onClick={() => edit(actor, "Started again", clearDraft)}>
        Start again
      </Button>
    </Frame>
  );
}

export const paperScreen = async () => <PaperPage session={await openOnly(kind, () => newCharacter(""))} />;
