import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { readRoster } from "../../../store/roster.ts";
import { onAnnounced } from "../../../store/windows.ts";
import { Frame, HOME_TABS } from "../../app/frame/frame.tsx";
import type { Game } from "../../app/game.ts";
import { installed, onIos } from "../../app/install.ts";
import { navigate, pageOf } from "../../app/navigation.tsx";
import { GAMES, gameOf } from "../../games/index.ts";
import { Button, Tile } from "../../kit/buttons.tsx";
import { notify } from "../../kit/notice.tsx";
import { Section } from "../../kit/section.tsx";
import { backupDialogs } from "../backup/load.ts";
import { Portrait } from "./portrait.tsx";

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
          <Tile name="Ready-made characters" about={`${game.readyMade.length} for ${game.title}`} onClick={unfold} />
        )}
        {game.links.map(({ screen, name, about }) => (
          <Tile key={screen} name={name} about={about} onClick={() => navigate(`#/${game.id}/${screen}`)} />
        ))}
      </div>
    </Section>
  );
}

/** A first visit has nothing to list or look after, and does not load the code for it. */
async function read() {
  const roster = await readRoster();
  const needed = onIos || roster.records.length + roster.unreadable.length > 0;
  return { roster, YourRecords: needed && (await import("./your-records.tsx")).YourRecords };
}

const openImport = async () => (await backupDialogs()).openImport();

function RosterPage({ first }: { first: Awaited<ReturnType<typeof read>> }) {
  const shown = useSignal(first);
  const reload = () =>
    read().then(
      (latest) => {
        shown.value = latest;
      },
      () => notify("The list could not be read again, so it may be out of date."),
    );
  useEffect(() => onAnnounced(reload), []);

  const { roster, YourRecords } = shown.value;
  const characters = roster.records.filter(({ record }) => gameOf(record.kind) && !record.deletedAt);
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
      {characters.length === 0 && (
        <Button class="quiet" onClick={openImport}>
          Bring characters from a backup or phone
        </Button>
      )}
      {YourRecords && <YourRecords roster={roster} characters={characters} reload={reload} />}
      {GAMES.map((game) => (
        <GameSection key={game.id} game={game} folded={characters.length > 0} />
      ))}
      <Section title="This device">
        <Tile name="Import" about="From a backup, a link or another phone" onClick={openImport} />
        {!installed.value && (
          <Tile
            name="Install Familiar"
            about={
              isSecureContext ? "Put it on your home screen" : "Installing and offline use need an https:// address"
            }
            onClick={async () => (await backupDialogs()).install(roster)}
          />
        )}
        <Tile
          name="What works here"
          about="Offline use, storage, camera and release"
          onClick={() => navigate("#/device")}
        />
      </Section>
    </Frame>
  );
}

export const rosterScreen = async () => <RosterPage first={await read()} />;
