import { TOPICS } from "../../../engine/magic-world/content/reference/topics.ts";
import type { Character } from "../../../engine/magic-world/sheet/character.ts";
import { rulesScreenOf } from "../../app/frame/rules-screen.tsx";
import { SheetFrame } from "../../app/frame/sheet-pages.tsx";
import type { PageProps } from "../../app/game.ts";
import { Reference } from "../../kit/reference.tsx";

export function RulesPage({ record }: PageProps<Character>) {
  return (
    <SheetFrame record={record} subtitle="Rules reference">
      <Reference topics={TOPICS} />
    </SheetFrame>
  );
}

export const rulesScreen = () => rulesScreenOf("Magic World", TOPICS);
