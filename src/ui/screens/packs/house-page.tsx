import { type House, houseTopics, sortOf } from "../../../engine/packs/house.ts";
import { offersFor, takeOffers } from "../../../engine/packs/offers.ts";
import type { Entry, Keeper } from "../../../engine/packs/pack.ts";
import type { OpenRecord } from "../../../store/open-record.ts";
import { actorOf } from "../../app/actions/actor.ts";
import { SheetFrame } from "../../app/frame/sheet-pages.tsx";
import { navigate } from "../../app/navigation.tsx";
import { houseEntries } from "../../app/packs/library.ts";
import { Button, Tile } from "../../kit/buttons.tsx";
import { openTopic } from "../../kit/reference.tsx";
import { Section } from "../../kit/section.tsx";

/** What a sheet keeps from packs, and the changes that they offer it. */
export function HousePage({ house, record }: { house: House; record: OpenRecord<Keeper> }) {
  const kept = record.state.house ?? [];
  const offers = offersFor(house, record.state, houseEntries(house.kind));
  const take = (entries: Entry[]) => actorOf(record).act(takeOffers(house, entries));
  const takeAll = offers.length > 0 && (
    <Button class="primary" onClick={() => take(offers.map(({ entry }) => entry))}>
      Take the changes
    </Button>
  );
  return (
    <SheetFrame record={record} subtitle="House content" bottom={takeAll}>
      {offers.length > 0 && (
        <Section title="Changes on offer">
          {offers.map(({ entry, changes }) => (
            <div key={entry.id} class="card stack">
              <strong>{entry.name}</strong>
              {changes.map(({ name, from, to }) => (
                <p key={name}>
                  {name}: <b>{to}</b> <span class="hint">(now {from})</span>
                </p>
              ))}
              {offers.length > 1 && (
                <Button label={`Take only ${entry.name}`} onClick={() => take([entry])}>
                  Take only this
                </Button>
              )}
            </div>
          ))}
        </Section>
      )}
      <Section title="On this sheet">
        <p class="hint">
          {kept.length > 0
            ? "The sheet has its own copy of these, and needs no pack."
            : "Nothing yet. The sheet keeps its own copy of whatever it uses from a pack."}
        </p>
        {houseTopics(house, kept).map((topic, place) => (
          <Tile
            key={topic.id}
            name={topic.title}
            about={sortOf(house, kept[place] as Entry).about(kept[place] as Entry)}
            onClick={() => openTopic(topic)}
          />
        ))}
      </Section>
      <Button onClick={() => navigate(`#/packs/${record.kind.id}`)}>Packs on this device</Button>
    </SheetFrame>
  );
}
