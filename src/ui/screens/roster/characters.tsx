import { useSignal } from "@preact/signals";
import { matcher } from "../../../engine/core/search.ts";
import type { Checked } from "../../../store/record.ts";
import { navigate, pageOf } from "../../app/navigation.tsx";
import { gameOf } from "../../games/index.ts";
import { Button, IconButton } from "../../kit/buttons.tsx";
import { SearchBox } from "../../kit/search-box.tsx";
import { Section } from "../../kit/section.tsx";
import { Portrait } from "./portrait.tsx";

const SEARCH_FROM = 10;
const MOST_SHOWN = 50;

const summaryOf = ({ kind, record }: Checked) => kind.summary(record.state);

export function Characters({ characters, reload }: { characters: Checked[]; reload(): void }) {
  const query = useSignal("");
  const limit = useSignal(MOST_SHOWN);
  const matches = matcher(query.value);
  const found = characters.filter((each) => matches(summaryOf(each).name));
  const manage = async (id: string) => (await import("./manage.tsx")).manageCharacter(id).finally(reload);
  return (
    <Section title="Your characters">
      {characters.length > SEARCH_FROM && <SearchBox name="Find a character" query={query} />}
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
