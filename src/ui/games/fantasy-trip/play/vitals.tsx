import { moveCharge, passTurn } from "./last-st.tsx";
import "../fantasy-trip.css";
import { withMinus } from "../../../../engine/core/words.ts";
import { currentST, fullST, vitality } from "../../../../engine/fantasy-trip/sheet/derived.ts";
import { changePool } from "../../../../engine/fantasy-trip/sheet/pools.ts";
import { capacity, chargeOf, staffText } from "../../../../engine/fantasy-trip/sheet/staff.ts";
import { Button } from "../../../kit/buttons.tsx";
import { Gauge, Pool } from "../../../kit/pool.tsx";
import type { Props } from "../parts.tsx";
import { openDamage } from "./damage.tsx";

function CurrentST({ actor }: Props) {
  const [value, max] = [currentST(actor.state).value, fullST(actor.state)];
  const state = vitality(actor.state);
  const alarm = state === "conscious" ? undefined : state;
  return (
    <div class={alarm ? "current-st alarmed" : "current-st"}>
      <Gauge name="Current ST" caption="ST" value={value} max={max} alarm={alarm}>
        <b>{withMinus(value)}</b>
      </Gauge>
    </div>
  );
}

/** Current ST, the three pools, and the two things that every turn needs. */
export function Vitals({ actor }: Props) {
  const character = actor.state;
  const max = fullST(character);
  return (
    <div class="stack">
      <CurrentST actor={actor} />
      <div class="pools">
        <Pool
          name="Wounds"
          unit="wound"
          verbs={["Heal", "Take"]}
          value={character.wounds}
          max={max}
          colour="blood"
          onChange={(by) => actor.act(changePool("wounds", by))}
        />
        <Pool
          name="Fatigue"
          unit="fatigue"
          verbs={["Recover", "Take"]}
          value={character.fatigue}
          max={max}
          colour="magic"
          onChange={(by) => actor.act(changePool("fatigue", by))}
        />
        {capacity(character) > 0 && (
          <Pool
            name="Staff charge"
            caption={staffText(character)}
            unit="staff ST"
            verbs={["Spend", "Recharge"]}
            value={chargeOf(character)}
            max={capacity(character)}
            colour="gold"
            onChange={(by) => moveCharge(actor, by)}
          />
        )}
        <div class="row actions">
          <Button class="primary" onClick={() => openDamage(actor)}>
            Take damage
          </Button>
          <Button onClick={() => passTurn(actor)}>Next turn</Button>
        </div>
      </div>
    </div>
  );
}
