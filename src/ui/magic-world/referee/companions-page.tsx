import { useMemo } from "preact/hooks";
import { removeById } from "../../../engine/action/action.ts";
import { keysOf } from "../../../engine/action/fields.ts";
import { BESTIARY, type CreatureName } from "../../../engine/magic-world/content/species.ts";
import { gainCompanion } from "../../../engine/magic-world/referee/companions.ts";
import type { Being, Character } from "../../../engine/magic-world/sheet/character.ts";
import type { Session } from "../../../store/session.ts";
import { actorOf } from "../../actor.ts";
import { askChoice, askText } from "../../controls/ask.tsx";
import { Button, Tile } from "../../controls/buttons.tsx";
import { optionsOf } from "../../controls/fields.tsx";
import { LastRoll } from "../../controls/last-roll.tsx";
import { Section } from "../../controls/section.tsx";
import { SheetFrame } from "../../controls/sheet-pages.tsx";
import { edit, partOf } from "../../editing.ts";
import type { PageProps } from "../../game.ts";
import { CharacterFrame } from "../../shell/frame.tsx";
import { navigate, pageOf } from "../../shell/navigation.tsx";
import { figuresText, Gone, useBeingView } from "./being-view.tsx";
import { healthText, stateText } from "./fighter-row.tsx";
import { actingAs, named } from "./scene-actor.ts";

const OWN = "One of your own";

const listOf = ({ id }: Session<Character>) => pageOf(id, "companions");

async function addCompanion(session: Session<Character>): Promise<void> {
  const names = new Set<CreatureName | typeof OWN>(["Horse", OWN, ...keysOf(BESTIARY)]);
  const choice = await askChoice(
    "Add a creature",
    optionsOf([...names]).map((option) => ({ ...option, own: option.value === OWN })),
  );
  const name = choice === OWN ? await askText(OWN) : choice;
  if (!choice || !name) return;
  await actorOf(session).act(gainCompanion(name, choice === OWN ? undefined : choice));
}

function CompanionPage({ session, being: { id, name } }: { session: Session<Character>; being: Being }) {
  const owner = useMemo(() => actorOf(session), [session]);
  const actor = useMemo(
    () =>
      actingAs(
        id,
        partOf(owner, ({ companions }) => companions.find((each) => each.id === id), named),
      ),
    [id],
  );
  const part = () => edit(owner, `Parted with ${name}`, ({ companions }) => removeById(companions, id));
  const view = useBeingView(
    actor,
    <Button class="danger" onClick={part}>
      Part with it
    </Button>,
  );
  return (
    <CharacterFrame
      session={session}
      title={name}
      tab="Sheet"
      back={["Back", listOf(session)]}
      bottom={<LastRoll session={session} />}
      {...view}
    />
  );
}

/** A character's own creatures, such as a warrior's horse. */
export function CompanionsPage({ session, path: [id] }: PageProps<Character>) {
  const { companions } = session.state;
  if (id) {
    const being = companions.find((each) => each.id === id);
    return being ? <CompanionPage session={session} being={being} /> : <Gone to={listOf(session)} />;
  }
  return (
    <SheetFrame session={session}>
      <Section title="Creatures">
        {companions.map((being) => (
          <Tile
            key={being.id}
            name={<strong>{being.name}</strong>}
            about={stateText(being) || figuresText(being)}
            value={healthText(being)}
            onClick={() => navigate(`${listOf(session)}/${being.id}`)}
          />
        ))}
        <Button onClick={() => addCompanion(session)}>Add a creature</Button>
        <p class="hint">A horse, a hound or something summoned. It rests, heals and counts rounds with its owner.</p>
      </Section>
    </SheetFrame>
  );
}
