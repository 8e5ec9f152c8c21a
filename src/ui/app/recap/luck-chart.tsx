import { withMinus } from "../../../engine/core/words.ts";
import type { Odds } from "../../../engine/dice/odds.ts";
import { barsOf } from "../../../engine/history/luck.ts";

const MOST_LABELS = 7;

interface LuckChartProps {
  odds: Odds;
  results: readonly number[];
  /** What the numbers along the foot are. */
  axis: string;
  /** Says in words what the chart shows. */
  caption: string;
}

/** The exact odds as pale bars, with what came up drawn on them. A lone result fills its bar. */
export function LuckChart({ odds, results, axis, caption }: LuckChartProps) {
  const bars = barsOf(odds, results);
  const lone = results.length === 1;
  const tallest = Math.max(...bars.map(({ chance, share }) => Math.max(chance, lone ? 0 : share)));
  const height = (part: number) => ({ height: `${(100 * part) / tallest}%` });
  const step = Math.ceil(bars.length / MOST_LABELS);
  const anchor = lone ? bars.findIndex(({ share }) => share > 0) : 0;
  return (
    <figure class={lone ? "luck lone" : "luck"}>
      <div class="luck-bars" aria-hidden="true">
        {bars.map(({ from, chance, share }, i) => (
          <div key={from} class={share > 0 ? "seen" : undefined}>
            <i style={height(chance)} />
            {share > 0 && <b style={height(lone ? chance : share)} />}
            {(i - anchor) % step === 0 && <small>{withMinus((lone && share > 0 ? results[0] : from) ?? from)}</small>}
          </div>
        ))}
      </div>
      <p class="luck-key hint" aria-hidden="true">
        <span>{axis}</span>
        <span>
          <i /> the odds <b /> what came up
        </span>
      </p>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
