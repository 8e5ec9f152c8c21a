import { nextTurn, nextTurnAwake, upkeepKnocksOut } from "../../../../engine/fantasy-trip/combat/turns.ts";
import { changeCharge, rechargeKnocksOut } from "../../../../engine/fantasy-trip/magic/charge.ts";
import { KNOCKOUT_WARNING } from "../../../../engine/fantasy-trip/sheet/pools.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import { Button } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { Warnings } from "../../../kit/warnings.tsx";
import type { Player } from "../parts.tsx";

// Taps that usually act at once, and stop to warn when they would take the last ST.

export function passTurn(actor: Player): Promise<unknown> {
  if (!upkeepKnocksOut(actor.state)) return actor.act(nextTurn);
  return openActing(actor, "Keep your spells up?", (close) => (
    <>
      <Warnings of={[`${KNOCKOUT_WARNING} Every spell that you keep up would then end.`]} />
      <Footer>
        <Button class="danger" onClick={() => close(nextTurn)}>
          Pay anyway
        </Button>
        <Button class="primary" onClick={() => close(nextTurnAwake)}>
          Let a spell go
        </Button>
      </Footer>
    </>
  ));
}

export function moveCharge(actor: Player, by: number): Promise<unknown> {
  if (!rechargeKnocksOut(actor.state, by)) return actor.act(changeCharge(by));
  return openActing(actor, "Recharge the staff?", (close) => (
    <>
      <Warnings of={[KNOCKOUT_WARNING]} />
      <Footer>
        <Button class="danger" onClick={() => close(changeCharge(by))}>
          Recharge anyway
        </Button>
        <Button class="primary" onClick={() => close()}>
          Not now
        </Button>
      </Footer>
    </>
  ));
}
