import "../../controls/play.css";
import { useEffect, useState } from "preact/hooks";
import type { Action } from "../../../engine/action/action.ts";
import { keysOf } from "../../../engine/action/fields.ts";
import { type Figure, signed } from "../../../engine/figure.ts";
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
} from "../../../engine/magic-world/chances.ts";
import type { Being } from "../../../engine/magic-world/character.ts";
import { timeLeftText } from "../../../engine/magic-world/effects.ts";
import { magicThings, powersOf, shortName } from "../../../engine/magic-world/powers.ts";
import { CHARACTERISTICS, SITUATIONS } from "../../../engine/magic-world/vocabulary.ts";
import { capitalised } from "../../../engine/words.ts";
import type { Actor } from "../../actor.ts";
import { Button, Tile } from "../../controls/buttons.tsx";
import { Section } from "../../controls/section.tsx";
import { watched } from "../../watched.ts";
import { opening } from "./open-fight.ts";
import { StatusRow } from "./status.tsx";
import { WeaponRows } from "./weapon-rows.tsx";

type Props = { actor: Actor<Being> };

function Sorcery({ actor }: Props) {
  const being = watched(actor);
  const powers = powersOf(being);
  const drinks = being.items.filter(
    ({ use, magic, quantity, place }) =>
      (use === "antidote" || magic?.type === "potion") && quantity > 0 && place !== "left",
  );
  if (powers.length + drinks.length + being.elementals.length === 0) return null;
  return (
    <Section title="Magic">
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
  const being = watched(actor);
  const shoots = being.weapons.some((weapon) => weapon.kind === "missile");
  const matters = (id: (typeof SITUATIONS)[number]) =>
    id === "daylight" ? being.traits.includes("dayBlind") : shoots || !/Moving|Flying|Covered/.test(id);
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
  const being = watched(actor);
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

interface CheckProps extends Props {
  name: string;
  chance(being: Being): Figure;
  roll: Action<Being>;
}

/** Each works out its own chance, and shows a new one a frame late: Luck must not hold up the result of a casting. */
function Check({ actor, name, chance, roll }: CheckProps) {
  const being = watched(actor);
  const { value } = chance(being);
  const [shown, setShown] = useState(value);
  useEffect(() => setShown(value), [value]);
  return (
    <Tile class="stacked" name={name} value={`${shown}%`} shift={being.modifier} onClick={() => actor.act(roll)} />
  );
}

function NamedRolls({ actor }: Props) {
  return (
    <div class="grid quarters">
      {keysOf(NAMED_ROLLS).map((name) => (
        <Check
          key={name}
          actor={actor}
          name={name}
          chance={(being) => namedChance(being, name)}
          roll={rollNamed(name)}
        />
      ))}
    </div>
  );
}

function Characteristics({ actor }: Props) {
  return (
    <Section title="Characteristics">
      <div class="grid quarters">
        {CHARACTERISTICS.map((name) => (
          <Check
            key={name}
            actor={actor}
            name={`${name} ×5`}
            chance={(being) => characteristicChance(being, name, 5)}
            roll={rollCharacteristic(name, 5)}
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
  const being = watched(actor);
  const atHand = being.weapons.filter((weapon) => weapon.place !== "left");
  // A creature's claws are its chief weapons; a person's fists are a last resort.
  const unarmed = atHand.filter((weapon) => weapon.kind === "natural" && !being.creature);
  const armed = atHand.filter((weapon) => !unarmed.includes(weapon));
  // What starts below the fold waits one frame, so that the pools and weapons are there sooner.
  const [painted, setPainted] = useState(false);
  useEffect(() => setPainted(true), []);
  const castsFirst = being.professions.at(-1) === "magician";
  const weapons = armed.length ? armed : unarmed;
  return (
    <>
      <StatusRow actor={actor} />
      {castsFirst && <Sorcery actor={actor} />}
      <Section title="Fighting">
        <WeaponRows actor={actor} weapons={castsFirst && !painted ? weapons.slice(0, 1) : weapons} />
        {painted && <NamedRolls actor={actor} />}
      </Section>
      {painted && !castsFirst && <Sorcery actor={actor} />}
      {painted && <Situations actor={actor} />}
      {painted && <Skills actor={actor} />}
      {painted && <Characteristics actor={actor} />}
      {painted && armed.length > 0 && unarmed.length > 0 && (
        <Section title="Unarmed">
          <WeaponRows actor={actor} weapons={unarmed} />
        </Section>
      )}
    </>
  );
}
