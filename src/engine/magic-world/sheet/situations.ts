import { HOUR } from "../../core/words.ts";
import { SITUATION_RULES } from "./chances.ts";
import type { Being } from "./character.ts";
import { SITUATIONS, type Situation } from "./vocabulary.ts";

/** By then, night has turned to day or day to night. */
export const LIGHT_SECONDS = 12 * HOUR;

export type Span = "round" | "fight" | "light";

/** How long the cause of each situation lasts, at the most. */
const SPANS: Record<Situation, Span> = {
  dark: "light",
  daylight: "light",
  prone: "fight",
  targetProne: "fight",
  targetHelpless: "round",
  targetInvisible: "fight",
  targetMoving: "fight",
  targetFlying: "fight",
  targetCovered: "fight",
};

/** Ends the situations that go with these spans, and announces each. */
export function endSituations({ situations }: Being, ...spans: Span[]): string[] {
  const over = SITUATIONS.filter((id) => situations[id] && spans.includes(SPANS[id]));
  for (const id of over) situations[id] = false;
  return over.map((id) => `“${SITUATION_RULES[id].name}” ends`);
}
