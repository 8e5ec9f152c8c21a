import { byId } from "../../../../engine/core/action.ts";
import { factsOf } from "../../../../engine/core/facts.ts";
import { keysOf } from "../../../../engine/core/fields.ts";
import { capitalised } from "../../../../engine/core/words.ts";
import { enchantmentText, magicFaults } from "../../../../engine/magic-world/magic/items.ts";
import { adventurersOf } from "../../../../engine/magic-world/referee/scene.ts";
import {
  coinsText,
  discardThing,
  giveCoins,
  giveThing,
  listFor,
  offerDice,
  quantityOf,
  rollOffer,
  sellThing,
  type Thing,
  toHandOut,
  usualSharers,
} from "../../../../engine/magic-world/referee/treasure.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { vitality } from "../../../../engine/magic-world/sheet/derived.ts";
import type { OpenRecord } from "../../../../store/open-record.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import type { Actor } from "../../../app/actions/actor.ts";
import { partOf } from "../../../app/actions/editing.ts";
import { rollAside } from "../../../app/actions/roll-aside.ts";
import { Button } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { NumberField, Stepper, Toggle } from "../../../kit/fields.tsx";
import { createForm, toggled } from "../../../kit/form.ts";
import { Section } from "../../../kit/section.tsx";
import { Warnings } from "../../../kit/warnings.tsx";
import { editArmour, editItem, editWeapon } from "../sheet/thing-editors.tsx";
import { chooseParty } from "./party.tsx";
import type { SceneActor } from "./scene-actor.ts";

export const hoardActor = (referee: SceneActor): Actor<Being> => partOf(referee, ({ table }) => table.hoard);

export function thingAbout(thing: Thing): string {
  const { magic } = thing;
  const offer = offerDice(thing);
  const phrases = [
    enchantmentText(thing),
    magic?.demon && `a demon within, INT ${magic.demon.INT} and POW ${magic.demon.POW}`,
    magic?.usesLeft && `${magic.usesLeft} uses`,
    "note" in thing && thing.note,
    "price" in thing && thing.price && `worth ${thing.price} Cr`,
    offer && `buyers offer ${offer.replace("x", "×")} Cr`,
  ];
  return capitalised(phrases.filter(Boolean).join(" · "));
}

const deathMark = (being: Being) => (vitality(being) === "dead" ? "dead" : undefined);

function Recipients({ referee, onPick }: { referee: SceneActor; onPick(id: string): unknown }) {
  return (
    <Section title="Give to">
      <div class="grid">
        {adventurersOf(referee.state).map(({ id, being }) => (
          <Button key={id} onClick={() => onPick(id)}>
            <span>
              {being.name} {deathMark(being) && <small>{deathMark(being)}</small>}
            </span>
          </Button>
        ))}
        <Button class="quiet" onClick={() => chooseParty(referee)}>
          Someone from the roster
        </Button>
      </div>
    </Section>
  );
}

export async function openCoins(referee: SceneActor): Promise<void> {
  const { purse } = referee.state.table.hoard;
  const form = createForm({ ...purse });
  const exceptions = createForm({ ids: [] as string[] });
  await openActing(referee, "Coins", (close) => {
    const party = adventurersOf(referee.state);
    const usual = usualSharers(referee.state);
    const sharers = party.map(({ id }) => id).filter((id) => usual.includes(id) !== exceptions.value.ids.includes(id));
    const give = (ids: string[]) => coinsText(form.value) && close(giveCoins(ids, form.value));
    return (
      <>
        <div class="row">
          {keysOf(purse)
            .filter((coin) => purse[coin])
            .reverse()
            .map((coin) => (
              <NumberField
                key={coin}
                class="stacked"
                name={`${capitalised(coin)} to give`}
                value={form.value[coin]}
                max={purse[coin]}
                onChange={form.to(coin)}
              />
            ))}
        </div>
        <Section title="Share among">
          {party.map(({ id, being }) => (
            <div key={id} class="row">
              <Toggle
                name={being.name}
                about={deathMark(being)}
                value={sharers.includes(id)}
                onChange={() => exceptions.set({ ids: toggled(exceptions.value.ids, id) })}
              />
              <Button class="narrow" label={`Give all to ${being.name}`} onClick={() => give([id])}>
                Give all
              </Button>
            </div>
          ))}
          <Button class="quiet" onClick={() => chooseParty(referee)}>
            Someone from the roster
          </Button>
        </Section>
        <Footer>
          <Button class="primary" disabled={sharers.length === 0} onClick={() => give(sharers)}>
            Share evenly
          </Button>
        </Footer>
      </>
    );
  });
}

export async function openThing(referee: SceneActor, id: string): Promise<void> {
  const things = () => toHandOut(referee.state.table.hoard);
  const form = createForm({ count: 1, offer: 0 });
  await openActing(referee, byId(things(), id).name, (close) => {
    const thing = things().find((each) => each.id === id);
    if (!thing) return <p>That is no longer in the treasure.</p>;
    const { count, offer } = form.value;
    const dice = offerDice(thing);
    const askBuyer = async (text: string) => {
      const outcome = await rollAside(referee.record as OpenRecord<unknown>, (roller) =>
        rollOffer(thing, text, roller),
      );
      const [offered] = factsOf("total", outcome?.facts);
      if (offered) form.set({ offer: offered.total });
    };
    const editThing = { weapons: editWeapon, armour: editArmour, items: editItem }[listFor(thing)];
    return (
      <>
        {thingAbout(thing) && <p class="readout">{thingAbout(thing)}</p>}
        <Warnings of={thing.magic ? magicFaults(thing.magic) : []} />
        {thing.magic?.powers.some(({ wordKnown }) => !wordKnown) && (
          <p class="hint">The finder does not know its words. Vision can learn them, or tell them under Edit.</p>
        )}
        {dice && (
          <div class="row" aria-live="polite">
            <Button onClick={() => askBuyer(dice)}>{offer ? "Ask another buyer" : "Ask a buyer"}</Button>
            {offer > 0 && (
              <Button class="primary" onClick={() => close(sellThing(id, offer))}>
                Sell one for {offer} Cr
              </Button>
            )}
          </div>
        )}
        {quantityOf(thing) > 1 && (
          <Stepper name="How many to give" value={count} min={1} max={quantityOf(thing)} onChange={form.to("count")} />
        )}
        <Recipients referee={referee} onPick={(to) => close(giveThing(id, to, count))} />
        <Footer>
          <Button class="danger" onClick={() => close(discardThing(id))}>
            Discard
          </Button>
          <Button onClick={() => editThing(hoardActor(referee), id)}>Edit</Button>
        </Footer>
      </>
    );
  });
}
