import { keysOf } from "../../../../engine/core/fields.ts";
import { capitalised } from "../../../../engine/core/words.ts";
import { FINDS } from "../../../../engine/magic-world/content/finds.ts";
import {
  coinsText,
  find,
  found,
  HOARD_DICE,
  lootFallen,
  quantityOf,
  rollFind,
  rollHoard,
  toHandOut,
} from "../../../../engine/magic-world/referee/treasure.ts";
import { askChoice } from "../../../kit/ask.tsx";
import { askNumber } from "../../../kit/ask-number.tsx";
import { Button, Tile } from "../../../kit/buttons.tsx";
import { optionsOf } from "../../../kit/fields.tsx";
import { Section } from "../../../kit/section.tsx";
import { addArmour, addItem, addWeapon } from "../sheet/belongings.tsx";
import { hoardActor, openCoins, openThing, thingAbout } from "./handing-out.tsx";
import { RefereeFrame } from "./referee-frame.tsx";
import type { SceneActor } from "./scene-actor.ts";

const BY_HAND = { Item: addItem, Weapon: addWeapon, Armour: addArmour };

export function TreasurePage({ referee }: { referee: SceneActor }) {
  const { hoard } = referee.state.table;
  const things = toHandOut(hoard);
  const coins = coinsText(hoard.purse);

  const askHoard = async (dweller: keyof typeof HOARD_DICE) => {
    const count = await askNumber(`How many ${dweller}s?`, { value: 4, min: 1, max: 999, confirm: "Roll" });
    if (count) await referee.act(rollHoard(dweller, count));
  };
  const askCoins = async () => {
    const coin = await askChoice("Coins", optionsOf(keysOf(hoard.purse).reverse(), capitalised));
    const amount = coin && (await askNumber(capitalised(coin), { min: 1, max: 9_999_999 }));
    if (coin && amount)
      await referee.act(({ table }, roller) => found("Found coins", find(table, { [coin]: amount }, [], roller)));
  };
  const search = () => referee.act(({ table }, roller) => found("Searched the fallen", lootFallen(table, roller)));

  return (
    <RefereeFrame referee={referee} tab="Treasure" subtitle="Not yet handed out">
      <Section title="To hand out">
        {coins && <Tile name="Coins" value={coins} onClick={() => openCoins(referee)} />}
        {things.map((thing) => (
          <Tile
            key={thing.id}
            name={thing.name}
            about={thingAbout(thing)}
            value={quantityOf(thing) === 1 ? undefined : `×${quantityOf(thing)}`}
            onClick={() => openThing(referee, thing.id)}
          />
        ))}
        {!coins && things.length === 0 && <p class="hint">Nothing yet. Find some below.</p>}
      </Section>
      <Section title="Find">
        <Button onClick={search}>Search the fallen</Button>
        <div class="grid">
          {keysOf(HOARD_DICE).map((dweller) => (
            <Tile
              key={dweller}
              name={`${capitalised(dweller)} hoard`}
              about={`1D${HOARD_DICE[dweller]} Cr for each`}
              onClick={() => askHoard(dweller)}
            />
          ))}
        </div>
        <div class="grid thirds">
          {keysOf(FINDS).map((name) => (
            <Button key={name} onClick={() => referee.act(rollFind(name))}>
              {name}
            </Button>
          ))}
        </div>
      </Section>
      <Section title="Add by hand">
        <div class="grid">
          <Button onClick={askCoins}>Coins</Button>
          {Object.entries(BY_HAND).map(([name, add]) => (
            <Button key={name} onClick={() => add(hoardActor(referee))}>
              {name}
            </Button>
          ))}
        </div>
      </Section>
    </RefereeFrame>
  );
}
