import { signed } from "../figure.ts";
import type { StatBlock } from "../stat-block.ts";
import { capitalised } from "../words.ts";
import { lessonText, listed } from "./abilities.ts";
import { attacksOf, weaponAim } from "./attack.ts";
import type { Character } from "./character.ts";
import { adjustedDX, attribute, currentST, hitsStopped, isBeast, load, movement } from "./derived.ts";
import { effectText } from "./effects.ts";
import { earnedXp, unspentXp } from "./experience.ts";
import { kind } from "./fantasy-trip.kind.ts";
import { armourText } from "./gear.ts";
import { attributeTotal, tiersText, xpText } from "./prices.ts";
import { traitsOf } from "./races.ts";
import { testText } from "./rolls.ts";
import { chargeOf, staffOf, staffText } from "./staff.ts";
import { strikeAim, strikeDamage } from "./strike.ts";
import { ABILITY_KINDS, ATTRIBUTES } from "./vocabulary.ts";
import { damageOf, damageText } from "./weapon-damage.ts";

type Fact = [name: string, value: string];

/** Everything that a paper sheet needs, without the passing circumstances of a fight. */
export function statBlock(playing: Character): StatBlock {
  const situations = { defended: false, side: false, rear: false, handToHand: false, charging: false, set: false };
  const character = { ...playing, situations, modifier: 0, megahexes: 0, reeling: false, wounds: 0, fatigue: 0 };
  const { race, werewolf, beastShifts, livingST } = character;
  const staff = staffOf(character);
  const beast = ATTRIBUTES.map((each) => `${each} ${signed(beastShifts[each])}`).join(", ");

  // A fact with no value is left out.
  const sections: Record<string, [string, string | number | false | undefined][]> = {
    Attributes: [
      ...ATTRIBUTES.map((each): [string, number] => [each, attribute(character, each).value]),
      ["Adjusted DX", adjustedDX(character).value],
      ["MA", movement(character).value],
      ["Hits stopped", hitsStopped(character).value],
      ["Attribute total", attributeTotal(character)],
    ],
    Condition: [
      ["Current ST", currentST(playing).value],
      ["Wounds", playing.wounds],
      ["Fatigue", playing.fatigue],
      ["Staff", staff && `${staffText(character)}, holding ${chargeOf(character)}`],
      ["Effects", character.effects.map(effectText).join("; ")],
    ],
    Nature: [
      [race, traitsOf(race).join("; ")],
      ["Werewolf", werewolf && `${isBeast(character) ? "now " : ""}in beast form: ${beast}`],
      ["Zombie", livingST > 0 && `ST ${livingST} in life`],
    ],
    Attacks: [
      ...attacksOf(character).map(
        (weapon): Fact => [
          weapon.name,
          weapon.mishap && weapon.mishap !== "dropped"
            ? weapon.mishap
            : `${damageText(damageOf(character, weapon))}, ${testText(weaponAim(character, weapon))}`,
        ],
      ),
      ["Occult strike", staff && `${damageText(strikeDamage(staff))}, ${testText(strikeAim(character))}`],
    ],
    ...Object.fromEntries(
      ABILITY_KINDS.map((each) => [
        `${capitalised(each)}s`,
        listed(character, each).map((ability): Fact => [ability.name, lessonText(ability)]),
      ]),
    ),
    Gear: [
      ...character.armour.map(
        (piece): Fact => [
          piece.name,
          `stops ${piece.stops + piece.magic} · ${armourText(piece)}${piece.ready ? "" : " · stowed"}`,
        ],
      ),
      ...character.items.map(({ name, quantity, weight }): Fact => [name, `${quantity} × ${weight} lb`]),
      ["Money", `$${character.money}`],
      ["Load", `${load(character).value} lb`],
    ],
    Experience: [
      ["Unspent XP", xpText(unspentXp(character))],
      ["Earned XP", xpText(earnedXp(character))],
      ["Tiers", tiersText(character)],
    ],
  };
  return {
    title: character.name,
    subtitle: `${kind.summary(character).about} · The Fantasy Trip`,
    sections: Object.entries(sections)
      .map(([title, facts]) => ({
        title,
        facts: facts.flatMap(([name, value]): Fact[] => (value || value === 0 ? [[name, `${value}`]] : [])),
      }))
      .filter(({ facts }) => facts.length > 0),
    notes: character.notes,
  };
}
