import "./roster.css";
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { nameKey } from "../../engine/words.ts";
import type { Checked } from "../../store/kinds.ts";
import { type Roster, readRoster } from "../../store/roster.ts";
import { onAnnounced } from "../../store/windows.ts";
import { Button, IconButton, Tile } from "../controls/buttons.tsx";
import { Section, Warnings } from "../controls/section.tsx";
import type { Game } from "../game.ts";
import { GAMES, gameOf } from "../games.ts";
import { Frame, HOME_TABS } from "../shell/frame.tsx";
import { installed } from "../shell/install.ts";
import { navigate, pageOf } from "../shell/navigation.tsx";
import { notify } from "../shell/notice.tsx";
import { UpdateOffer } from "../shell/updates.tsx";

const SEARCH_FROM = 10;
const MOST_SHOWN = 50;

const summaryOf = ({ kind, record }: Checked) => kind.summary(record.state);

function Characters({ characters, reload }: { characters: Checked[]; reload(): void }) {
  const query = useSignal("");
  const limit = useSignal(MOST_SHOWN);
  const found = characters.filter((each) => nameKey(summaryOf(each).name).includes(nameKey(query.value)));
  const manage = async (id: string) => (await import("./manage.tsx")).manageCharacter(id).finally(reload);
  return (
    <Section title="Your characters">
      {characters.length > SEARCH_FROM && (
        <input
          type="search"
          class="input"
          aria-label="Find a character"
          placeholder="Find a character"
          onInput={(event) => {
            query.value = event.currentTarget.value;
          }}
        />
      )}
      {found.slice(0, limit.value).map((character) => {
        const { id, kind } = character.record;
        const { name, about } = summaryOf(character);
        return (
          <div key={id} class="row">
            <Portrait
              name={name}
              about={`${about} · ${gameOf(kind)?.title}`}
              own
              onClick={() => navigate(pageOf(id))}
            />
            <IconButton icon="more" class="quiet" label={`More for ${name}`} onClick={() => manage(id)} />
          </div>
        );
      })}
      {found.length > limit.value && (
        <Button
          onClick={() => {
            limit.value += MOST_SHOWN;
          }}
        >
          Show more
        </Button>
      )}
    </Section>
  );
}

function Portrait({ name, about, own, onClick }: { name: string; about: string; own?: true; onClick(): unknown }) {
  const [initial] = name.replace(/^(an?|the) /i, "").toUpperCase();
  return (
    <button type="button" class={own ? "tile portrait own" : "tile portrait"} onClick={onClick}>
      <i aria-hidden="true" data-initial={initial} />
      <span>
        <strong>{name}</strong> <small>{about}</small>
      </span>
    </button>
  );
}

function GameSection({ game, folded }: { game: Game<unknown>; folded: boolean }) {
  const unfolded = useSignal(!folded);
  const starting = useSignal(false);
  const start = async (ready: Game<unknown>["readyMade"][number]) => {
    // A second tap while the game loads must not make a twin.
    if (starting.value) return;
    starting.value = true;
    try {
      navigate(pageOf((await ready.start()).id));
    } catch (error) {
      starting.value = false;
      notify((error as Error).message);
    }
  };
  const unfold = () => {
    unfolded.value = true;
  };
  return (
    <Section title={game.title}>
      <div class="grid" style={{ "--column": "16em" }}>
        {unfolded.value ? (
          game.readyMade.map((ready) => <Portrait key={ready.name} {...ready} onClick={() => start(ready)} />)
        ) : (
          <Tile name="Ready-made characters" about={`${game.readyMade.length} to pick from`} onClick={unfold} />
        )}
        {game.links.map(({ screen, name, about }) => (
          <Tile key={screen} name={name} about={about} onClick={() => navigate(`#/${game.id}/${screen}`)} />
        ))}
      </div>
    </Section>
  );
}

function RosterPage({ first }: { first: Roster }) {
  const roster = useSignal(first);
  const reload = () =>
    readRoster().then(
      (read) => {
        roster.value = read;
      },
      () => notify("The list could not be read again, so it may be out of date."),
    );
  useEffect(() => onAnnounced(reload), []);

  const { records, unreadable } = roster.value;
  const characters = records.filter(({ record }) => gameOf(record.kind) && !record.deletedAt);
  const install = async () => (await import("./install-steps.tsx")).install();
  return (
    <Frame title="Familiar" tabs={HOME_TABS} tab="Characters">
      {characters.length === 0 && (
        <div class="welcome">
          <img src="./icon.svg" alt="" width="64" height="64" />
          <p>
            <strong>Your sheet and your dice, with no signal needed.</strong> Pick someone and play.
          </p>
        </div>
      )}
      <UpdateOffer />
      <Warnings of={unreadable.map(({ fault }) => `A character cannot be opened. ${fault.message}`)} />
      {characters.length > 0 && <Characters characters={characters} reload={reload} />}
      {GAMES.map((game) => (
        <GameSection key={game.id} game={game} folded={characters.length > 0} />
      ))}
      {!installed.value && (
        <Section title="This device">
          <Tile name="Install Familiar" about="Put it on your home screen" onClick={install} />
        </Section>
      )}
    </Frame>
  );
}

export const rosterScreen = async () => <RosterPage first={await readRoster()} />;
