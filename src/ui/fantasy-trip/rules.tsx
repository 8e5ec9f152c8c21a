import type { Character } from "../../engine/fantasy-trip/character.ts";
import { TOPICS } from "../../engine/fantasy-trip/topics.ts";
import { IconButton } from "../controls/buttons.tsx";
import { openTopic, Reference } from "../controls/reference.tsx";
import { SheetFrame } from "../controls/sheet-pages.tsx";
import type { PageProps } from "../game.ts";

export function RulesPage({ session }: PageProps<Character>) {
  return (
    <SheetFrame session={session} subtitle="Rules reference">
      <Reference topics={TOPICS} />
    </SheetFrame>
  );
}

export function RulesButton({ title }: { title: string }) {
  const topic = TOPICS.find((each) => each.title === title);
  return topic ? <IconButton icon="book" label="Rules" onClick={() => openTopic(topic)} /> : null;
}
