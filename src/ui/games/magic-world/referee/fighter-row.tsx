import "./referee.css";
import { clamp } from "../../../../engine/core/figure.ts";
import { withMinus } from "../../../../engine/core/words.ts";
import { isGhost } from "../../../../engine/magic-world/referee/ghosts.ts";
import { canAct } from "../../../../engine/magic-world/referee/idleness.ts";
import { FIRST, LAST, type Turn } from "../../../../engine/magic-world/referee/order.ts";
import type { Fighter } from "../../../../engine/magic-world/referee/scene.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { currentHitPoints, currentPow, maxHitPoints, vitality } from "../../../../engine/magic-world/sheet/derived.ts";
import { statusOf } from "../play/status.tsx";

export const rankText = (rank: number): string => (rank === FIRST ? "first" : rank === LAST ? "last" : withMinus(rank));

export const healthText = (being: Being): string =>
  isGhost(being) ? "no body" : `${withMinus(currentHitPoints(being))}/${maxHitPoints(being).value}`;

export function stateText(being: Being): string {
  const state = vitality(being);
  return state === "dead" ? "Dead" : [...(state === "alive" ? [] : ["Unconscious"]), ...statusOf(being)].join(" · ");
}

interface RowProps {
  fighter: Fighter;
  /** Absent for one who is out of the fight. */
  turn?: Turn;
  now?: boolean;
  onClick(): unknown;
}

export function FighterRow({ fighter: { being, inParty }, turn, now, onClick }: RowProps) {
  const full = clamp(currentHitPoints(being) / (maxHitPoints(being).value || 1), 0, 1);
  return (
    <li>
      <button
        type="button"
        class={`tile fighter ${inParty ? "friend" : "foe"} ${turn?.pending ? "" : "spent"}`}
        aria-current={now || undefined}
        style={{ "--full": full }}
        onClick={() => onClick()}
      >
        <span class="who">
          <strong>{being.name}</strong> <small>{[turn?.what, stateText(being)].filter(Boolean).join(" · ")}</small>
        </span>{" "}
        {turn && (
          <i>
            <small>{turn.pending ? (now ? "now" : "acts") : canAct(being) ? "done" : "idle"}</small>{" "}
            {rankText(turn.rank)}
          </i>
        )}{" "}
        <span class="health">
          <b>{healthText(being)}</b> <small>POW {currentPow(being)}</small>
        </span>
      </button>
    </li>
  );
}
