import { BookOpen } from "lucide-preact";
import type { Character } from "../../engine/fantasy-trip/character.ts";
import { TOPICS } from "../../engine/fantasy-trip/topics.ts";
import { Button } from "../controls/buttons.tsx";
import { openTopic, Reference } from "../controls/reference.tsx";
import type { PageProps } from "../game.ts";
import { SheetFrame } from "./parts.tsx";

export function RulesPage({ session }: PageProps<Character>) {
  return (
    <SheetFrame session={session} subtitle="Rules reference">
      <Reference topics={TOPICS} />
    </SheetFrame>
  );
}

export function RulesButton({ title }: { title: string }) {
  const topic = TOPICS.find((each) => each.title === title);
  return topic ? (
    <Button class="square" label="Rules" onClick={() => openTopic(topic)}>
      <BookOpen size={22} aria-hidden="true" />
    </Button>
  ) : null;
}
