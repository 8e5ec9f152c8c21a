import { figuresOf } from "../../engine/fantasy-trip/content/base-game.ts";
import { topicsBy } from "../../engine/fantasy-trip/reference/topics.ts";
import type { Character } from "../../engine/fantasy-trip/sheet/character.ts";
import { IconButton } from "../controls/buttons.tsx";
import { openTopic, Reference } from "../controls/reference.tsx";
import { SheetFrame } from "../controls/sheet-pages.tsx";
import type { PageProps } from "../game.ts";
import type { Props } from "./parts.tsx";

export function RulesPage({ session }: PageProps<Character>) {
  return (
    <SheetFrame session={session} subtitle="Rules reference">
      <Reference topics={topicsBy(figuresOf(session.state))} />
    </SheetFrame>
  );
}

export function RulesButton({ actor, topicId }: Props & { topicId: string }) {
  const open = () => {
    const topic = topicsBy(figuresOf(actor.state)).find((each) => each.id === topicId);
    if (topic) openTopic(topic);
  };
  return <IconButton icon="book" label="Rules" onClick={open} />;
}
