import { isOut } from "../../../../engine/magic-world/referee/idleness.ts";
import { type Fighter, fightersOf, type Scene } from "../../../../engine/magic-world/referee/scene.ts";
import type { Option } from "../../../kit/ask.tsx";
import { healthText, stateText } from "./fighter-row.tsx";

/** Everyone else: foes before friends, and the fallen last. */
export function targetsFor(scene: Scene, fighter: Fighter): Option<string>[] {
  const place = ({ inParty, being }: Fighter) => +(inParty === fighter.inParty) + 2 * +isOut(being);
  return fightersOf(scene)
    .filter(({ id }) => id !== fighter.id)
    .sort((a, b) => place(a) - place(b))
    .map(({ id, being }) => ({ value: id, name: being.name, about: stateText(being), figure: healthText(being) }));
}
