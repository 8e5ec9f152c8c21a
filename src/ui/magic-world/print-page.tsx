import type { Character } from "../../engine/magic-world/sheet/character.ts";
import { statBlock } from "../../engine/magic-world/sheet/stat-block.ts";
import type { PageProps } from "../game.ts";
import { PrintPage } from "../print/print-page.tsx";

export const MagicWorldPrint = ({ session }: PageProps<Character>) => (
  <PrintPage session={session} block={statBlock(session.state)} />
);
