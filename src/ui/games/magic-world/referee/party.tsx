import { signal } from "@preact/signals";
import { fromReadyMade, READY_MADE } from "../../../../engine/magic-world/content/ready-made.ts";
import { kind } from "../../../../engine/magic-world/magic-world.kind.ts";
import { join, leave, seatFor } from "../../../../engine/magic-world/referee/muster.ts";
import type { Seat } from "../../../../engine/magic-world/referee.kind.ts";
import type { Character } from "../../../../engine/magic-world/sheet/character.ts";
import { createRecord, openById } from "../../../../store/opening.ts";
import type { Checked } from "../../../../store/record.ts";
import { readRoster, recordsInMemory } from "../../../../store/roster.ts";
import { Button } from "../../../kit/buttons.tsx";
import { Footer, openDialog } from "../../../kit/dialog.tsx";
import { Toggle } from "../../../kit/fields.tsx";
import { notify } from "../../../kit/notice.tsx";
import { type SceneActor, unreadSeats } from "./scene-actor.ts";

const MOST_SHOWN = 50;

const charactersIn = (records: Checked[]) =>
  records
    .filter(({ record }) => record.kind === kind.id && !record.deletedAt)
    .map(({ record }) => ({ id: record.id, state: record.state as Character }));

const readCharacters = async () => charactersIn((await readRoster()).records);

async function seat(referee: SceneActor, seats: Seat[]): Promise<void> {
  const ids = seats.map(({ recordId }) => recordId);
  await Promise.allSettled(ids.map(openById));
  await referee.act(join(seats), ids);
}

const unread = () => notify("The characters could not be read. Try again.");

/** Any who are on the roster already come as they are, so that no twins are made. */
async function seatReadyMade(referee: SceneActor): Promise<void> {
  const characters = await readCharacters();
  const sheets = READY_MADE.map(
    (ready) => characters.find(({ state }) => state.name === ready.name) ?? createRecord(kind, fromReadyMade(ready)),
  );
  await seat(
    referee,
    sheets.map(({ id, state }) => seatFor(id, state)),
  );
}

const seating = signal(false);

function ReadyMadeButton({ referee, then }: { referee: SceneActor; then?(): void }) {
  const add = async () => {
    seating.value = true;
    await seatReadyMade(referee).then(then, unread);
    seating.value = false;
  };
  return (
    <Button disabled={seating.value} onClick={add}>
      Add the ready-made party
    </Button>
  );
}

export async function chooseParty(referee: SceneActor): Promise<void> {
  const characters = await readCharacters().catch(() => {
    notify("Storage cannot be read, so these are only the sheets that are open.");
    return charactersIn(recordsInMemory());
  });
  const offered = characters.flatMap(({ id, state }) => [
    { place: seatFor(id, state), about: kind.summary(state).about },
    ...state.companions.map((each) => ({ place: seatFor(id, each, true), about: `With ${state.name}` })),
  ]);
  const missing = referee.state.table.party.filter(({ id }) => !offered.some(({ place }) => place.id === id));
  const all = [
    ...missing.map((place) => ({
      place,
      about: unreadSeats(referee.state.table).includes(place) ? "Cannot be read just now" : "No longer on the roster",
    })),
    ...offered,
  ];
  const shown = signal(MOST_SHOWN);

  await openDialog("The party", (close) => (
    <>
      <p class="hint">{all.length ? "Wounds, spells and loot go straight to their sheets." : "The roster is empty."}</p>
      {all.slice(0, shown.value).map(({ place, about }) => (
        <Toggle
          key={place.id}
          name={place.name}
          about={about}
          value={referee.state.table.party.some(({ id }) => id === place.id)}
          onChange={(on) => (on ? seat(referee, [place]) : referee.act(leave(place.id)))}
        />
      ))}
      {all.length > shown.value && <Button onClick={() => (shown.value += MOST_SHOWN)}>Show more</Button>}
      <Footer>
        <ReadyMadeButton referee={referee} then={close} />
        <Button class="primary narrow" onClick={close}>
          Done
        </Button>
      </Footer>
    </>
  ));
}

/** Offers to seat a party, while there is none. */
export function PartyOffer({ referee }: { referee: SceneActor }) {
  if (referee.state.table.party.length > 0) return null;
  return (
    <div class="row">
      <ReadyMadeButton referee={referee} />
      <Button onClick={() => chooseParty(referee)}>Choose from the roster</Button>
    </div>
  );
}
