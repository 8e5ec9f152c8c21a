import "../../../kit/play.css";
import { signed } from "../../../../engine/core/figure.ts";
import { SITUATION_NAMES, situationsFor, toggleSituation } from "../../../../engine/fantasy-trip/combat/aim.ts";
import { attacksOf } from "../../../../engine/fantasy-trip/combat/attack.ts";
import { isMissile } from "../../../../engine/fantasy-trip/content/gear.ts";
import { ATTRIBUTES, type Attribute } from "../../../../engine/fantasy-trip/content/vocabulary.ts";
import { castableSpells, castingAim, isMissileSpell } from "../../../../engine/fantasy-trip/magic/casting.ts";
import { costText } from "../../../../engine/fantasy-trip/sheet/abilities.ts";
import { hitsStopped, movement } from "../../../../engine/fantasy-trip/sheet/derived.ts";
import {
  attributeTest,
  MOST_DICE,
  rollAttribute,
  rollsAgainst,
  testText,
  USUAL_DICE,
} from "../../../../engine/fantasy-trip/sheet/rolls.ts";
import { openActing } from "../../../app/actions/acting.tsx";
import { fieldsOf } from "../../../app/actions/editing.ts";
import { Button, IconButton, Tile } from "../../../kit/buttons.tsx";
import { Footer } from "../../../kit/dialog.tsx";
import { Choice, optionsOf, Stepper } from "../../../kit/fields.tsx";
import { FigureTile } from "../../../kit/figures.tsx";
import { createForm } from "../../../kit/form.ts";
import { Section } from "../../../kit/section.tsx";
import { TestOdds } from "../dice-panel.tsx";
import type { Player, Props } from "../parts.tsx";
import { RulesButton } from "../rules.tsx";
import { chanceText } from "./aim.tsx";
import { openCasting } from "./casting.tsx";
import { StatusTile } from "./effects.tsx";
import { openRest } from "./rest.tsx";
import { StaffRows } from "./staff.tsx";
import { Summons } from "./summons.tsx";
import { WeaponRow } from "./weapon.tsx";

function openAttributeRoll(actor: Player) {
  const form = createForm({ name: "DX" as Attribute, dice: USUAL_DICE + 1 });
  return openActing(actor, "Roll against an attribute", (close) => {
    const { name, dice } = form.value;
    const figure = rollsAgainst(actor.state, name);
    const test = attributeTest(actor.state, name, dice);
    return (
      <>
        <Choice name="Attribute" value={name} options={optionsOf(ATTRIBUTES)} onChange={form.to("name")} />
        <div class="row">
          <Stepper name="Dice" value={dice} min={1} max={MOST_DICE} onChange={form.to("dice")} />
          <FigureTile class="stacked" name="Against" figure={figure} />
        </div>
        <TestOdds test={test} />
        <Footer>
          <RulesButton actor={actor} topicId="Rolls" />
          <Button class="primary" onClick={() => close(rollAttribute(name, dice))}>
            Roll {testText(test)}
          </Button>
        </Footer>
      </>
    );
  });
}

function Magic({ actor }: Props) {
  const character = actor.state;
  const spells = castableSpells(character);
  if (spells.length === 0) return null;
  return (
    <Section title="Spells">
      <div class="grid">
        {spells.map((spell) => {
          const { target } = castingAim(character, spell);
          return (
            <Tile
              key={spell.id}
              name={spell.name}
              about={costText(spell)}
              value={target}
              shift={target - character.attributes.DX}
              onClick={() => openCasting(actor, spell.id)}
            />
          );
        })}
      </div>
    </Section>
  );
}

function Situations({ actor }: Props) {
  const { situations, weapons, abilities } = actor.state;
  const field = fieldsOf(actor);
  return (
    <Section title="Situation">
      <div class="grid situations">
        {situationsFor(actor.state).map((id) => (
          <Button key={id} pressed={situations[id]} onClick={() => actor.act(toggleSituation(id))}>
            {SITUATION_NAMES[id]}
          </Button>
        ))}
      </div>
      <div class="pools">
        <Stepper {...field("modifier", "DX change")} min={-99} max={99} format={signed} />
        {(weapons.some(isMissile) || abilities.some(isMissileSpell)) && (
          <Stepper {...field("megahexes", "Range")} about="For missiles, in megahexes" format={(mh) => `${mh} MH`} />
        )}
      </div>
    </Section>
  );
}

/** Everything that a character can roll, each a tap or two away. */
export function RollList({ actor }: Props) {
  const character = actor.state;
  const wizard = character.calling === "wizard";
  return (
    <>
      <div class="row">
        <StatusTile actor={actor} />
        <Button class="narrow" onClick={() => openRest(actor)}>
          Rest
        </Button>
      </div>
      <Summons actor={actor} />
      {wizard && <Magic actor={actor} />}
      <Section title="Fighting">
        <StaffRows actor={actor} />
        {attacksOf(character).map((weapon) => (
          <WeaponRow key={weapon.id} actor={actor} weapon={weapon} />
        ))}
      </Section>
      {!wizard && <Magic actor={actor} />}

      <Section title="Three dice against">
        <div class="row">
          {ATTRIBUTES.map((name) => {
            const test = attributeTest(character, name);
            const { target } = test;
            return (
              <Tile
                key={name}
                class="stacked"
                name={name}
                about={chanceText(test)}
                value={target}
                shift={target - character.attributes[name]}
                onClick={() => actor.act(rollAttribute(name))}
              />
            );
          })}
          <IconButton icon="more" class="quiet" label="More or fewer dice" onClick={() => openAttributeRoll(actor)} />
        </div>
      </Section>
      <Situations actor={actor} />
      <Section title="Just now">
        <div class="row">
          <FigureTile class="stacked" name="Adjusted DX" figure={rollsAgainst(character, "DX")} />
          <FigureTile class="stacked" name="MA" figure={movement(character)} />
          <FigureTile class="stacked" name="Hits stopped" figure={hitsStopped(character)} />
        </div>
      </Section>
    </>
  );
}
