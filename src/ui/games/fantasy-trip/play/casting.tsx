import { damageText } from "../../../../engine/fantasy-trip/combat/weapon-damage.ts";
import { workingOf } from "../../../../engine/fantasy-trip/content/lessons.ts";
import {
  canLandOnCaster,
  cast,
  castingAim,
  castingCost,
  castingFault,
  isMissileSpell,
  missileDamage,
} from "../../../../engine/fantasy-trip/magic/casting.ts";
import { mostMissileST } from "../../../../engine/fantasy-trip/sheet/abilities.ts";
import { KNOCKOUT_WARNING, takesLastST } from "../../../../engine/fantasy-trip/sheet/pools.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import { fieldsOf } from "../../../app/actions/editing.ts";
import { Button } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { Choice, Stepper, Toggle } from "../../../kit/fields.tsx";
import { createForm } from "../../../kit/form.ts";
import { Warnings } from "../../../kit/warnings.tsx";
import { entryOf, type Player } from "../parts.tsx";
import { RulesButton } from "../rules.tsx";
import { SpellAbout } from "../spell-fields.tsx";
import { AimOdds, AimTile, Payer } from "./aim.tsx";
import { ImpactChoice } from "./take-spell.tsx";

export function openCasting(actor: Player, id: string): Promise<void> {
  const spell = entryOf(actor, "abilities", id).state;
  const missile = isMissileSpell(spell);
  const least = castingCost(spell, {});
  const form = createForm({ power: least, fromStaff: false, onSelf: true, hexes: 0, choice: 0, large: false });
  return openActing(actor, spell.name, (close) => {
    const character = actor.state;
    const casting = form.value;
    const aim = castingAim(character, spell, casting);
    const cost = castingCost(spell, casting);
    const fault = castingFault(character, spell, casting);
    const powers = Array.from({ length: mostMissileST(spell) }, (_, i) => ({
      value: i + 1,
      name: `${i + 1} ST`,
      about: damageText(missileDamage(spell, i + 1)),
    }));
    const { reach, impacts } = workingOf(spell);
    const { largeST, largeCost } = impacts[casting.choice] ?? {};
    const isPlaced = reach === "place";
    return (
      <>
        <SpellAbout spell={spell} only={isPlaced ? undefined : casting.choice} />
        {!isPlaced && <ImpactChoice spell={spell} value={casting.choice} onChange={form.to("choice")} />}
        {!!largeST && !!largeCost && (
          <Toggle name={`The subject has ST ${largeST} or more`} value={casting.large} onChange={form.to("large")} />
        )}
        {missile ? (
          <Choice name="ST put in" value={casting.power} options={powers} onChange={form.to("power")} />
        ) : (
          spell.variable && <Stepper name="ST put in" value={casting.power} min={least} onChange={form.to("power")} />
        )}
        <div class="row aim">
          <AimTile aim={aim} />
          {missile ? (
            <Stepper {...fieldsOf(actor)("megahexes", "Range")} format={(mh) => `${mh} MH`} />
          ) : (
            <Stepper name="Hexes, if thrown" value={casting.hexes} onChange={form.to("hexes")} />
          )}
        </div>
        <AimOdds aim={aim} names={["Works", "Fails", "Fails badly"]} />
        <Payer actor={actor} form={form} />
        {canLandOnCaster(spell) && (
          <Choice
            name="Subject"
            value={casting.onSelf}
            options={[
              { value: true, name: "On myself" },
              { value: false, name: "Elsewhere" },
            ]}
            onChange={form.to("onSelf")}
          />
        )}
        <Warnings of={[fault, takesLastST(character, cost, casting.fromStaff) && KNOCKOUT_WARNING]} />
        <Footer>
          <RulesButton actor={actor} topicId="Casting" />
          <Button class="primary" onClick={() => close(cast(id, casting))}>
            Cast {fault && "anyway "}for {cost} ST{!!spell.upkeep && `, then ${spell.upkeep} a turn`}
          </Button>
        </Footer>
      </>
    );
  });
}
