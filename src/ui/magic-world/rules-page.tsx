import { TOPICS } from "../../engine/magic-world/content/reference/topics.ts";
import type { Character } from "../../engine/magic-world/sheet/character.ts";
import { Reference } from "../controls/reference.tsx";
import { SheetFrame } from "../controls/sheet-pages.tsx";
import type { PageProps } from "../game.ts";

export function RulesPage({ session }: PageProps<Character>) {
  return (
    <SheetFrame session={session} subtitle="Rules reference">
      <Reference topics={TOPICS} />
    </SheetFrame>
  );
}
