import { figuresOf, USUAL } from "../../../engine/fantasy-trip/content/base-game.ts";
import { topicsBy } from "../../../engine/fantasy-trip/reference/topics.ts";
import type { Character } from "../../../engine/fantasy-trip/sheet/character.ts";
import { rulesScreenOf } from "../../app/frame/rules-screen.tsx";
import { SheetFrame } from "../../app/frame/sheet-pages.tsx";
import type { PageProps } from "../../app/game.ts";
import { IconButton } from "../../kit/buttons.tsx";
import { openTopic, Reference } from "../../kit/reference.tsx";
import type { Props } from "./parts.tsx";

export function RulesPage({ record }: PageProps<Character>) {
  return (
    <SheetFrame record={record} subtitle="Rules reference">
      <Reference topics={topicsBy(figuresOf(record.state))} />
    </SheetFrame>
  );
}

export const rulesScreen = () => rulesScreenOf("The Fantasy Trip", topicsBy(USUAL));

export function RulesButton({ actor, topicId }: Props & { topicId: string }) {
  const open = () => {
    const topic = topicsBy(figuresOf(actor.state)).find((each) => each.id === topicId);
    if (topic) openTopic(topic);
  };
  return <IconButton icon="book" label="Rules" onClick={open} />;
}
