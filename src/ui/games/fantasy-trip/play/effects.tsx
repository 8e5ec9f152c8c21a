import { removeById } from "../../../../engine/core/action.ts";
import { capitalised } from "../../../../engine/core/words.ts";
import { randomId } from "../../../../engine/dice/random.ts";
import { statusOf } from "../../../../engine/fantasy-trip/combat/status.ts";
import { MOST } from "../../../../engine/fantasy-trip/content/schemas.ts";
import { SHIFTS } from "../../../../engine/fantasy-trip/content/vocabulary.ts";
import { reelingText } from "../../../../engine/fantasy-trip/sheet/derived.ts";
import {
  addEffect,
  effectText,
  FLESH_SPELLS,
  newEffect,
  SPELL_SHIELD,
} from "../../../../engine/fantasy-trip/sheet/effects.ts";
import { edit, fieldsOf, partOf } from "../../../app/actions/editing.ts";
import { askChoice, askText } from "../../../kit/ask.tsx";
import { Button, Tile } from "../../../kit/buttons.tsx";
import { DoneFooter, openDialog } from "../../../kit/dialog.tsx";
import { NumberField, optionsOf, Toggle } from "../../../kit/fields.tsx";
import { openEntry, type Player, type Props } from "../parts.tsx";
import { ReadyToggle } from "../sheet/gear.tsx";

const editEffect = (actor: Player, id: string) =>
  openEntry(actor, "effects", id, (effect) => {
    const field = fieldsOf(effect);
    const shift = fieldsOf(partOf(effect, ({ shifts }) => shifts));
    return (
      <>
        <div class="grid" style={{ "--column": "3.3em" }}>
          {SHIFTS.map((each) => (
            <NumberField
              key={each}
              class="stacked"
              {...shift(each, capitalised(each))}
              about="change"
              min={-MOST}
              max={MOST}
            />
          ))}
        </div>
        <div class="row">
          <NumberField {...field("turns", "Turns left")} about="0 for no end" />
          <NumberField {...field("upkeep", "ST a turn")} />
        </div>
        <Toggle {...field("onSelf", "On myself")} />
        {effect.state.upkeep > 0 && <Toggle {...field("fromStaff", "The staff pays")} />}
      </>
    );
  });

const OWN = "One of your own";

async function askEffect(actor: Player): Promise<void> {
  const picked = await askChoice("Add an effect", [
    ...optionsOf([...Object.keys(FLESH_SPELLS), SPELL_SHIELD]),
    { value: OWN, name: OWN, own: true },
  ]);
  const name = picked === OWN ? await askText(OWN, { confirm: "Next" }) : picked;
  if (!name) return;
  const effect = newEffect(name, randomId());
  const added = await edit(actor, `Added ${name}`, (character) => addEffect(character, effect));
  if (added && picked === OWN) await editEffect(actor, effect.id);
}

const openEffects = (actor: Player) =>
  openDialog("Effects", (close) => {
    const { effects, werewolf, armour } = actor.state;
    const field = fieldsOf(actor);
    return (
      <>
        {effects.map((effect) => (
          <div key={effect.id} class="row">
            <Tile name={effectText(effect)} onClick={() => editEffect(actor, effect.id)} />
            <Button
              class="narrow"
              label={`End ${effect.name}`}
              onClick={() => edit(actor, `Ended ${effect.name}`, (draft) => removeById(draft.effects, effect.id))}
            >
              End
            </Button>
          </div>
        ))}
        <Toggle {...field("fallen", "Fallen")} />
        <Toggle {...field("reeling", "Reeling")} about={reelingText(actor.state)} />
        {werewolf && <Toggle {...field("inBeastForm", "In beast form")} />}
        {armour.map((piece) => piece.shield && <ReadyToggle key={piece.id} actor={actor} piece={piece} />)}
        <DoneFooter close={close}>
          <Button onClick={() => askEffect(actor)}>Add an effect</Button>
        </DoneFooter>
      </>
    );
  });

/** All that is bearing on a character just now. Its height is fixed, so that a new effect moves no button. */
export function StatusTile({ actor }: Props) {
  const status = statusOf(actor.state);
  return (
    <button type="button" class={status.length ? "tile status on" : "tile status"} onClick={() => openEffects(actor)}>
      <span>
        <strong>Effects{status.length > 1 && ` (${status.length})`}</strong>{" "}
        {status.join(" · ") || <small>None. Tap to add one.</small>}
      </span>
    </button>
  );
}
