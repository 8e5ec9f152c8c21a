import "./paste.css";
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { secureRoller } from "../../../engine/dice/roll.ts";
import {
  type Answers,
  Interview,
  makeSheet,
  type Pasting,
  type Purpose,
  type Question,
} from "../../../engine/reading/making.ts";
import { type Pasted, readPasted } from "../../../engine/reading/read.ts";
import { type Reading, StatBlockError } from "../../../engine/reading/reading.ts";
import { NAME_LENGTH } from "../../kit/ask.tsx";
import { Button } from "../../kit/buttons.tsx";
import { type Close, Footer, openDialog } from "../../kit/dialog.tsx";
import { Choice, NumberField, optionsOf, TextField } from "../../kit/fields.tsx";
import { Facts } from "../../kit/figures.tsx";
import { Section } from "../../kit/section.tsx";

export interface Named {
  name: string;
  notes: string;
}

export interface Made<Sheet> {
  sheet: Sheet;
  reading: Reading;
}

interface Offer<Sheet> {
  purpose: Purpose;
  /** The games that the text may be of. */
  games: readonly { title: string; pasting: Pasting<Sheet> }[];
  /** The words on the last button. */
  confirm: string;
}

function Doubt({ question, onAnswer }: { question: Question; onAnswer(answer: string | number): void }) {
  const { text, options, answer } = question;
  if (options)
    return <Choice captioned name={text} value={`${answer}`} options={optionsOf(options)} onChange={onAnswer} />;
  return (
    <NumberField
      name={text}
      value={answer as number | undefined}
      unset="Enter it"
      min={0}
      max={999}
      onChange={onAnswer}
    />
  );
}

interface PreviewProps<Sheet> {
  offer: Offer<Sheet>;
  pasted: Pasted;
  back(): void;
  close: Close<Made<Sheet>>;
}

function Preview<Sheet extends Named>({ offer, pasted, back, close }: PreviewProps<Sheet>) {
  const answers = useSignal<Answers>({});
  const name = useSignal("");
  const { reading } = pasted;
  const { title, pasting } = offer.games.find(
    (game) => game.pasting.dialect.game === reading.game,
  ) as Offer<Sheet>["games"][number];
  const interview = new Interview(answers.value);
  const making = { ...(pasted as Pasted<Sheet>), purpose: offer.purpose, interview, roller: secureRoller };
  const sheet = makeSheet(pasting, making, name.value);
  const { questions } = interview;
  const unanswered = questions.filter(({ answer }) => answer === undefined).length;
  return (
    <>
      <TextField
        name="Name"
        about={title}
        value={sheet.name.slice(0, NAME_LENGTH)}
        onChange={(to) => (name.value = to)}
      />
      <dl class="pasted-scores" data-typed>
        {Object.keys(pasting.dialect.scores).map((score) => (
          <div key={score}>
            <dt>{score}</dt>
            <dd>{answers.value[score] ?? reading.scores[score] ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {questions.length > 0 && (
        <Section title="In doubt">
          {questions.map((question) => (
            <Doubt
              key={question.id}
              question={question}
              onAnswer={(answer) => (answers.value = { ...answers.value, [question.id]: answer })}
            />
          ))}
        </Section>
      )}
      {pasting
        .shown(sheet, reading)
        .filter(({ facts }) => facts.length > 0)
        .map((section) => (
          <Section key={section.title} title={section.title}>
            <Facts of={section.facts} />
          </Section>
        ))}
      {sheet.notes && (
        <Section title="Kept as a note">
          <p class="pasted-note">{sheet.notes}</p>
        </Section>
      )}
      <Footer>
        <Button onClick={back}>Edit the text</Button>
        <Button
          class="primary"
          disabled={unanswered > 0}
          onClick={() => close({ sheet: { ...sheet, name: sheet.name.slice(0, NAME_LENGTH) }, reading })}
        >
          {unanswered ? `${unanswered} to enter` : offer.confirm}
        </Button>
      </Footer>
    </>
  );
}

function Paste<Sheet extends Named>({ offer, close }: { offer: Offer<Sheet>; close: Close<Made<Sheet>> }) {
  const text = useSignal("");
  const fault = useSignal("");
  const pasted = useSignal<Pasted | undefined>(undefined);
  const dialects = useMemo(() => offer.games.map(({ pasting }) => pasting.dialect), [offer]);
  const read = () => {
    try {
      pasted.value = readPasted(text.value, dialects);
    } catch (error) {
      if (!(error instanceof StatBlockError)) throw error;
      fault.value = error.message;
    }
  };
  if (pasted.value)
    return <Preview offer={offer} pasted={pasted.value} back={() => (pasted.value = undefined)} close={close} />;
  return (
    <>
      <p class="hint">
        For {offer.games.map(({ title }) => title).join(" or ")}: from a forum, a wiki, a PDF or Familiar itself. You
        see what was read before anything is made.
      </p>
      <textarea
        class="input"
        rows={8}
        aria-label="Stat block"
        placeholder="Paste it here"
        spellcheck={false}
        data-focus
        value={text.value}
        onInput={(event) => {
          text.value = event.currentTarget.value;
          fault.value = "";
        }}
      />
      {fault.value && (
        <p class="warning" role="alert">
          {fault.value}
        </p>
      )}
      <Footer>
        <Button class="primary" disabled={!text.value.trim()} onClick={read}>
          Read it
        </Button>
      </Footer>
    </>
  );
}

/** Asks for a stat block, and gives the sheet once the player has seen and accepted it. */
export const askStatBlock = <Sheet extends Named>(offer: Offer<Sheet>): Promise<Made<Sheet> | undefined> =>
  openDialog<Made<Sheet>>("Paste a stat block", (close) => <Paste offer={offer} close={close} />);
