import type { Character } from "../../engine/magic-world/character.ts";
import { TOPICS } from "../../engine/magic-world/reference/topics.ts";
import { Reference } from "../controls/reference.tsx";
import type { PageProps } from "../game.ts";
import { CharacterFrame } from "../shell/frame.tsx";
import { pageOf } from "../shell/navigation.tsx";

export function RulesPage({ session }: PageProps<Character>) {
  return (
    <CharacterFrame
      session={session}
      subtitle="Rules reference"
      back={["Back", pageOf(session.id, "sheet")]}
      tab="Sheet"
    >
      <Reference topics={TOPICS} />
    </CharacterFrame>
  );
}
