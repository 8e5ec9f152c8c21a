import { rollEntry } from "../../../../engine/magic-world/campaign/creation.ts";
import { characterOf, entryOf, joinsGuild } from "../../../../engine/magic-world/campaign/draft.ts";
import {
  entryChance,
  entryText,
  entryVerdict,
  PROFESSION_NAMES,
} from "../../../../engine/magic-world/campaign/professions.ts";
import { PROFESSION_STARTS } from "../../../../engine/magic-world/campaign/starts.ts";
import { PEOPLE_RULES } from "../../../../engine/magic-world/content/people-rules.ts";
import { GIFT_STEP } from "../../../../engine/magic-world/content/prices.ts";
import type { Draft } from "../../../../engine/magic-world/magic-world-draft.kind.ts";
import { PROFESSIONS, type Profession } from "../../../../engine/magic-world/sheet/vocabulary.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { edit, fieldsOf } from "../../../app/actions/editing.ts";
import { Button } from "../../../kit/buttons.tsx";
import { DrawnDice } from "../../../kit/drawn-dice.tsx";
import { Choice, NumberField, Toggle } from "../../../kit/fields.tsx";
import { Section } from "../../../kit/section.tsx";
import { MOST_CROWNS } from "./shop.tsx";

export const GiftField = (props: { value: number; onChange(gift: number): unknown }) => (
  <NumberField
    {...props}
    name="Gift to the guild"
    about={`+1% for each ${GIFT_STEP} Cr`}
    unit=" Cr"
    max={MOST_CROWNS}
  />
);

export const LeaveToggle = (props: { value: boolean; onChange(allowed: boolean): unknown }) => (
  <Toggle {...props} name="The referee allows it" about="With no successful entry roll" />
);

function aboutOf({ people }: Draft, profession: Profession): string {
  if (PEOPLE_RULES[people].startsByProfession || joinsGuild({ people, profession }))
    return PROFESSION_STARTS[profession].about;
  const title = profession === "farm" ? "" : "The title only. ";
  return `${title}Starts as any ${people} does`;
}

export function CareerStep({ actor }: { actor: Actor<Draft> }) {
  const draft = actor.state;
  const { profession } = draft;
  const field = fieldsOf(actor);
  const entry = entryOf(draft);
  const { verdict, tone } = entryVerdict(!!entry?.admitted);
  const character = characterOf(draft);
  const options = PROFESSIONS.map((value) => {
    const chance = entryChance(character, value, draft.gift);
    const name = value === "farm" && !PEOPLE_RULES[draft.people].startsByProfession ? "None" : PROFESSION_NAMES[value];
    return { value, name, about: chance === undefined ? "no roll" : `${chance}%` };
  });
  const allow = (allowed: boolean) =>
    edit(actor, `The referee’s leave: ${allowed ? "yes" : "no"}`, (each) =>
      Object.assign(each.allowed, { [profession]: allowed }),
    );
  return (
    <>
      <Section title="Profession">
        <Choice {...field("profession", "Profession")} options={options} />
        <p class="hint">{aboutOf(draft, profession)}.</p>
      </Section>
      {entry && (
        <Section title="Entry">
          {!entry.roll && profession === "magician" && <GiftField {...field("gift", "Gift to the guild")} />}
          <div role="status">
            {entry.roll && (
              <div class={`result ${tone}`}>
                <DrawnDice roll={{ total: entry.roll, sides: 100 }} />
                <span>
                  <small>{entryText(profession, entry.chance)}</small> <b>{verdict}</b>{" "}
                  {!entry.admitted && <small class="notes">Pick another profession, or ask the referee.</small>}
                </span>
              </div>
            )}
          </div>
          {!entry.roll && (
            <Button class="primary" onClick={() => actor.act(rollEntry)}>
              Roll for entry: {entry.chance}%
            </Button>
          )}
          {!entry.admitted && <LeaveToggle value={!!draft.allowed[profession]} onChange={allow} />}
        </Section>
      )}
    </>
  );
}
