import { useRef } from "preact/hooks";
import { changesBetween } from "../../../engine/action/changes.ts";
import { newCharacter } from "../../../engine/magic-world/content/peoples.ts";
import { kind } from "../../../engine/magic-world/magic-world.kind.ts";
import { newPaper, type Paper, kind as paperKind } from "../../../engine/magic-world/magic-world-paper.kind.ts";
import { CHARACTERISTICS, PEOPLES, PROFESSIONS } from "../../../engine/magic-world/sheet/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Session } from "../../../store/session.ts";
import { createSession, openOnly } from "../../../store/sessions.ts";
import { NAME_LENGTH } from "../../controls/ask.tsx";
import { askNumber } from "../../controls/ask-number.tsx";
import { Button, Tile } from "../../controls/buttons.tsx";
import { Choice, optionsOf } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { Frame } from "../../shell/frame.tsx";
import { navigate, pageOf, ROSTER } from "../../shell/navigation.tsx";

function PaperPage({ session }: { session: Session<Paper> }) {
  const { name, people, profession, scores } = session.state;
  const set = (change: Partial<Paper>) => {
    const changes = changesBetween(session.state, { ...session.state, ...change }, paperKind.counters);
    session.commit({ outcome: { label: "Typed" }, changes }, "quiet");
  };

  /** Runs on down the list, as the player reads down their paper. */
  const askFrom = async (first: number) => {
    for (const each of CHARACTERISTICS.slice(first)) {
      const confirm = each === CHARACTERISTICS.at(-1) ? "Done" : "Next";
      const score = await askNumber(each, { value: session.state.scores[each], min: 1, max: 999, confirm });
      if (score === undefined) return;
      set({ scores: { ...session.state.scores, [each]: score } });
    }
  };
  // A second tap must not make a blank twin.
  const finished = useRef(false);
  const finish = () => {
    if (finished.current) return;
    finished.current = true;
    const character = newCharacter(name.trim() || "Nameless", people);
    const made = createSession(kind, { ...character, professions: [profession], characteristics: scores });
    set(newPaper());
    navigate(pageOf(made.id, "sheet"), true);
  };

  return (
    <Frame
      title="Type in a character"
      subtitle="Magic World"
      back={["All characters", ROSTER]}
      bottom={
        <Button class="primary" onClick={finish}>
          Go on to skills and gear
        </Button>
      }
    >
      <label class="field">
        Name
        <input
          class="input"
          value={name}
          maxLength={NAME_LENGTH}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
      </label>
      <Section title="Characteristics">
        <div class="grid quarters">
          {CHARACTERISTICS.map((each, i) => (
            <Tile key={each} class="stacked" name={each} value={scores[each]} onClick={() => askFrom(i)} />
          ))}
        </div>
      </Section>
      <Choice
        captioned
        name="People"
        value={people}
        options={optionsOf(PEOPLES, capitalised)}
        onChange={(value) => set({ people: value })}
      />
      <Choice
        captioned
        name="Profession"
        value={profession}
        options={optionsOf(PROFESSIONS, capitalised)}
        onChange={(value) => set({ profession: value })}
      />
    </Frame>
  );
}

export const paperScreen = async () => <PaperPage session={await openOnly(paperKind, newPaper)} />;
