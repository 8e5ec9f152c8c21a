import "../../../kit/play.css";
import { keysOf } from "../../../../engine/core/fields.ts";
import { signed } from "../../../../engine/core/figure.ts";
import { capitalised } from "../../../../engine/core/words.ts";
import { magicThings, powersOf, shortName } from "../../../../engine/magic-world/magic/powers.ts";
import { finishedReading } from "../../../../engine/magic-world/magic/reading.ts";
import {
  characteristicChance,
  NAMED_ROLLS,
  namedChance,
  rollCharacteristic,
  rollNamed,
  rollSkill,
  SITUATION_RULES,
  skillChance,
  toggleSituation,
} from "../../../../engine/magic-world/sheet/chances.ts";
import type { Being } from "../../../../engine/magic-world/sheet/character.ts";
import { timeLeftText } from "../../../../engine/magic-world/sheet/effects.ts";
import { CHARACTERISTICS, SITUATIONS } from "../../../../engine/magic-world/sheet/vocabulary.ts";
import type { Actor } from "../../../app/actions/actor.ts";
import { Button, Tile } from "../../../kit/buttons.tsx";
import { Section } from "../../../kit/section.tsx";
import { opening } from "./open-fight.ts";
import { StatusRow } from "./status.tsx";
import { WeaponRows } from "./weapon-rows.tsx";

type Props = { actor: Actor<Being> };

function ReadSpell({ actor }: Props) {
  const casting = finishedReading(actor.state);
  const power = casting && powersOf(actor.state).find(({ id }) => id === casting.powerId);
  if (!casting || !power) return null;
  return (
    <Tile
      name={
        <strong>
          Cast {shortName(power.name)} {casting.level}
        </strong>
      }
      about={`Read from the book · ${casting.staffId ? "the staff pays" : "you pay"}`}
      value={`${power.chance(casting.level).value}%`}
      onClick={opening((dialogs) => dialogs.castWhatWasRead(actor))}
    />
  );
}

function Sorcery({ actor }: Props) {
  const being = actor.state;
  const powers = powersOf(being);
  const drinks = being.items.filter(
    ({ use, magic, quantity, place }) =>
      (use === "antidote" || magic?.type === "potion") && quantity > 0 && place !== "left",
  );
  if (powers.length + drinks.length + being.elementals.length === 0) return null;
  return (
    <Section title="Magic">
      <ReadSpell actor={actor} />
      <div class="grid thirds">
        {powers.map(({ id, name, spell, source, level = 1, chance, holderId }) => {
          const known = being.spells.find((each) => each.id === holderId);
          const usesLeft = magicThings(being).find((thing) => thing.id === holderId)?.magic.usesLeft;
          const uses = usesLeft === undefined ? "" : `, ${usesLeft} left`;
          const about =
            source === "artifact" ? `${capitalised(spell)} ${level}${uses}` : known?.kept === "book" && "(book)";
          const { value } = chance(1);
          return (
            <Tile
              key={id}
              class="stacked"
              name={shortName(name)}
              about={about}
              value={`${value}%`}
              shift={known ? value - known.chance : 0}
              onClick={opening((dialogs) => dialogs.openCasting(actor, id))}
            />
          );
        })}
        {drinks.map(({ id, name, quantity }) => (
          <Tile
            key={id}
            class="stacked"
            name={`Drink ${name}`}
            value={`×${quantity}`}
            onClick={opening((dialogs) => actor.act(dialogs.drink(id)))}
          />
        ))}
      </div>
      {being.elementals.map(({ id, element, level, SIZ, POW, DEX, damage, secondsLeft }) => (
        <Tile
          key={id}
          class="elemental"
          name={`${capitalised(element)} ${level}`}
          about={`POW ${POW} · DEX ${DEX} · SIZ ${SIZ} · ${timeLeftText(being, secondsLeft)}`}
          value={`${SIZ - damage} HP`}
          onClick={opening((dialogs) => dialogs.openElemental(actor, id))}
        />
      ))}
    </Section>
  );
}

function Situations({ actor }: Props) {
  const being = actor.state;
  const shoots = being.weapons.some((weapon) => weapon.kind === "missile");
  const matters = (id: (typeof SITUATIONS)[number]) =>
    id === "daylight" ? being.traits.includes("dayBlind") : shoots || !SITUATION_RULES[id].onShots;
  return (
    <Section title="Situation">
      <div class="grid thirds situations">
        {SITUATIONS.filter((id) => being.situations[id] || matters(id)).map((id) => (
          <Button key={id} pressed={being.situations[id]} onClick={() => actor.act(toggleSituation(id))}>
            {SITUATION_RULES[id].name}
          </Button>
        ))}
        <Button class={being.modifier ? "primary" : ""} onClick={opening((dialogs) => dialogs.askModifier(actor))}>
          Modifier {signed(being.modifier)}
        </Button>
      </div>
    </Section>
  );
}

function Skills({ actor }: Props) {
  const being = actor.state;
  const skills = being.skills.filter((skill) => skill.kind === "skill" && skill.chance > 0);
  if (skills.length === 0) return null;
  return (
    <Section title="Skills">
      <div class="grid">
        {skills.map((skill) => {
          const { value } = skillChance(being, skill);
          const roll = () => actor.act(rollSkill(skill.id));
          return (
            <Tile key={skill.id} name={skill.name} value={`${value}%`} shift={value - skill.chance} onClick={roll} />
          );
        })}
      </div>
    </Section>
  );
}

function NamedRolls({ actor }: Props) {
  const being = actor.state;
  return (
    <div class="grid quarters">
      {keysOf(NAMED_ROLLS).map((name) => (
        <Tile
          key={name}
          class="stacked"
          name={name}
          value={`${namedChance(being, name).value}%`}
          shift={being.modifier}
          onClick={() => actor.act(rollNamed(name))}
        />
      ))}
    </div>
  );
}

function Characteristics({ actor }: Props) {
  const being = actor.state;
  return (
    <Section title="Characteristics">
      <div class="grid quarters">
        {CHARACTERISTICS.map((name) => (
          <Tile
            key={name}
            class="stacked"
            name={`${name} ×5`}
            value={`${characteristicChance(being, name, 5).value}%`}
            shift={being.modifier}
            onClick={() => actor.act(rollCharacteristic(name, 5))}
          />
        ))}
        <Tile
          class="stacked"
          name="Other"
          value="×"
          onClick={opening((dialogs) => dialogs.openCharacteristicRoll(actor))}
        />
      </div>
    </Section>
  );
}

/** Everything that a being can roll, each a tap away. */
export function RollList({ actor }: Props) {
  const being = actor.state;
  const atHand = being.weapons.filter((weapon) => weapon.place !== "left");
  // A creature's claws are its chief weapons; a person's fists are a last resort.
  const unarmed = atHand.filter((weapon) => weapon.kind === "natural" && !being.creature);
  const armed = atHand.filter((weapon) => !unarmed.includes(weapon));
  const castsFirst = being.professions.at(-1) === "magician";
  const weapons = armed.length ? armed : unarmed;
  return (
    <>
      <StatusRow actor={actor} />
      {castsFirst && <Sorcery actor={actor} />}
      <Section title="Fighting">
        <WeaponRows actor={actor} weapons={weapons} />
        <NamedRolls actor={actor} />
      </Section>
      {!castsFirst && <Sorcery actor={actor} />}
      <Situations actor={actor} />
      <Skills actor={actor} />
      <Characteristics actor={actor} />
      {armed.length > 0 && unarmed.length > 0 && (
        <Section title="Unarmed">
          <WeaponRows actor={actor} weapons={unarmed} />
        </Section>
      )}
    </>
  );
}
