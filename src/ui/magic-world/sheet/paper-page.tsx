import { useMemo } from "preact/hooks";
import { fill } from "../../../engine/action/fields.ts";
import { kind } from "../../../engine/magic-world/magic-world.kind.ts";
import { newCharacter } from "../../../engine/magic-world/peoples.ts";
import {
  CHARACTERISTICS,
  PEOPLES,
  type People,
  PROFESSIONS,
  type Profession,
} from "../../../engine/magic-world/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import { createSession } from "../../../store/sessions.ts";
import { NAME_LENGTH } from "../../controls/ask.tsx";
import { askNumber } from "../../controls/ask-number.tsx";
import { Button, Tile } from "../../controls/buttons.tsx";
import { Choice, optionsOf } from "../../controls/fields.tsx";
import { Section } from "../../controls/section.tsx";
import { createForm } from "../../form.ts";
import { Frame } from "../../shell/frame.tsx";
import { navigate, pageOf, ROSTER } from "../../shell/navigation.tsx";

function PaperPage() {
  const form = useMemo(
    () =>
      createForm({
        name: "",
        people: "human" as People,
        profession: "farm" as Profession,
        scores: fill(CHARACTERISTICS, () => 10),
      }),
    [],
  );
  const { name, people, profession, scores } = form.value;

  /** Runs on down the list, as the player reads down their paper. */
  const askFrom = async (first: number) => {
    for (const each of CHARACTERISTICS.slice(first)) {
      const confirm = each === CHARACTERISTICS.at(-1) ? "Done" : "Next";
      const score = await askNumber(each, { value: form.value.scores[each], min: 1, max: 999, confirm });
      if (score === undefined) return;
      form.set({ scores: { ...form.value.scores, [each]: score } });
    }
  };
  const finish = () => {
    const character = newCharacter(name.trim() || "Nameless", people);
    const session = createSession(kind, { ...character, professions: [profession], characteristics: scores });
    navigate(pageOf(session.id, "sheet"), true);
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
          onInput={(event) => form.set({ name: event.currentTarget.value })}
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
        onChange={form.to("people")}
      />
      <Choice
        captioned
        name="Profession"
        value={profession}
        options={optionsOf(PROFESSIONS, capitalised)}
        onChange={form.to("profession")}
      />
    </Frame>
  );
}

export const paperScreen = () => <PaperPage />;
