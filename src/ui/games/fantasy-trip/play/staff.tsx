import { durationText, plural } from "../../../../engine/core/words.ts";
import { fatigueToFill, fillStaff, secondsToFill } from "../../../../engine/fantasy-trip/campaign/rest.ts";
import { actingFault } from "../../../../engine/fantasy-trip/combat/aim.ts";
import { damageText } from "../../../../engine/fantasy-trip/combat/weapon-damage.ts";
import { BLOWS } from "../../../../engine/fantasy-trip/content/blows.ts";
import type { StaffRules } from "../../../../engine/fantasy-trip/content/staffs.ts";
import {
  explodeStaff,
  type StrikeForm,
  strike,
  strikeAim,
  strikeDamage,
  strikeKnocksOut,
} from "../../../../engine/fantasy-trip/magic/strike.ts";
import { KNOCKOUT_WARNING } from "../../../../engine/fantasy-trip/sheet/pools.ts";
import {
  capacity,
  chargeOf,
  isGreatestStaff,
  loseStaff,
  staffOf,
  staffText,
} from "../../../../engine/fantasy-trip/sheet/staff.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import { edit, fieldsOf } from "../../../app/actions/editing.ts";
import { Button, IconButton, Tile } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { NumberField } from "../../../kit/fields.tsx";
import { createForm } from "../../../kit/form.ts";
import { Warnings } from "../../../kit/warnings.tsx";
import type { Player, Props } from "../parts.tsx";
import { RulesButton } from "../rules.tsx";
import { AimTile, chanceText, Payer } from "./aim.tsx";

function openStaff(actor: Player, staff: StaffRules) {
  const form = createForm({ fromStaff: false });
  return openActing(actor, staffText(actor.state), (close) => {
    const character = actor.state;
    const [holds, toFill] = [capacity(character), fatigueToFill(character)];
    const reach = `${damageText(strikeDamage(staff))} at ${plural(staff.hexes, "hex", "hexes")}`;
    return (
      <>
        <p class="hint">
          {reach}, for {character.rulings.strikeCost} ST. {BLOWS[staff.blow].about}. {staff.also}
        </p>
        <div class="row">
          <AimTile aim={strikeAim(character)} />
          {holds > 0 && (
            <NumberField
              class="stacked"
              {...fieldsOf(actor)("charge", "Charge")}
              value={chargeOf(character)}
              max={holds}
            />
          )}
        </div>
        <Payer actor={actor} form={form} />
        {toFill > 0 && (
          <Tile
            name="Fill it, resting as you go"
            about={`${toFill} fatigue, ${durationText(secondsToFill(character))} in all`}
            onClick={() => close(fillStaff)}
          />
        )}
        <div class="row">
          <Button class="danger" onClick={() => close(explodeStaff)}>
            Someone else touches it
          </Button>
          <Button
            class="danger"
            onClick={() => edit(actor, "Lost the staff", (draft) => loseStaff(draft, "lost")).then(() => close())}
          >
            It is lost
          </Button>
        </div>
        <Warnings of={[actingFault(character), strikeKnocksOut(character, form.value.fromStaff) && KNOCKOUT_WARNING]} />
        <Footer>
          <RulesButton actor={actor} topicId="The staff" />
          <Button class="primary" onClick={() => close(strike("Occult strike", form.value.fromStaff))}>
            Strike
          </Button>
        </Footer>
      </>
    );
  });
}

export function StaffRows({ actor }: Props) {
  const character = actor.state;
  const staff = staffOf(character);
  if (!staff)
    return <Warnings of={[character.staff === "lost" && "Your staff is gone. Cast Staff to make another."]} />;
  const free = staff.freeAction && (character.freeActionUsed ? "free action used" : "free action");
  const tile = (form: StrikeForm) => {
    const aim = strikeAim(character, form);
    const knocksOut = form === "Occult strike" && strikeKnocksOut(character, false);
    return (
      <Tile
        name={form}
        about={
          actingFault(character) ??
          [
            damageText(strikeDamage(staff)),
            chanceText(aim),
            knocksOut ? "takes your last ST" : free || staffText(character),
          ].join(" · ")
        }
        value={aim.target}
        shift={aim.target - character.attributes.DX}
        onClick={() => (knocksOut ? openStaff(actor, staff) : actor.act(strike(form)))}
      />
    );
  };
  return (
    <>
      <div class="row weapon">
        {tile("Occult strike")}
        <IconButton icon="more" class="quiet" label="More for the staff" onClick={() => openStaff(actor, staff)} />
      </div>
      {isGreatestStaff(character) && tile("Staff Blast")}
    </>
  );
}
