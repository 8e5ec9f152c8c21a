import { fill } from "../action/fields.ts";
import { type Figure, signed } from "../figure.ts";
import type { StatBlock } from "../stat-block.ts";
import { applicable, capitalised, plural } from "../words.ts";
import { abilityText, listed } from "./abilities.ts";
import type { Aim } from "./aim.ts";
import { attacksOf, weaponAim } from "./attack.ts";
import { figuresOf } from "./base-game.ts";
import { isMissileSpell, missileDamage } from "./casting.ts";
import type { Ability, Armour, Character, Weapon } from "./character.ts";
import { BLOWS } from "./damage.ts";
import {
  adjustedDX,
  attribute,
  burdenOf,
  currentST,
  easyLoad,
  hitsStopped,
  isBeast,
  load,
  movement,
  reactionsOf,
} from "./derived.ts";
import { effectText } from "./effects.ts";
import { earnedXp, unspentXp } from "./experience.ts";
import { kind } from "./fantasy-trip.kind.ts";
import { armourText, weaponText } from "./gear.ts";
import { attributeTotal, tiersText, xpText } from "./prices.ts";
import { traitsOf } from "./races.ts";
import { chargeOf, isGreatestStaff, staffOf, staffText, swungStaff } from "./staff.ts";
import { type StrikeForm, strikeAim, strikeDamage } from "./strike.ts";
import { ABILITY_KINDS, ATTRIBUTES, SITUATIONS } from "./vocabulary.ts";
import { damageOf, damageText } from "./weapon-damage.ts";

/** One with no value is left out. */
type Fact = [name: string, value: string | number | false | undefined];

const line = (...phrases: unknown[]): string => applicable(phrases).join(" · ");

/** The character without the passing circumstances of a fight. */
function atRest(character: Character): Character {
  const situations = fill(SITUATIONS, () => false);
  return { ...character, situations, modifier: 0, megahexes: 0, reeling: false, wounds: 0, fatigue: 0 };
}

/** A figure as it is in their own right, and as it is now if an effect or beast form changes it: "12 (now 16)". */
function ownAndNow(character: Character, figure: (character: Character) => string | number): string {
  const [own, now] = [figure({ ...character, effects: [], inBeastForm: false }), figure(character)];
  return own === now ? `${own}` : `${own} (now ${now})`;
}

const rollText = (character: Character, aim: (character: Character) => Aim): string =>
  `${aim(character).dice} dice against ${ownAndNow(character, (each) => aim(each).target)}`;

const shiftsText = (shifts: Record<string, number>): string[] =>
  Object.entries(shifts).flatMap(([name, by]) => (by ? `${name} ${signed(by)}` : []));

function weaponLine(character: Character, weapon: Weapon): string {
  if (weapon.mishap && weapon.mishap !== "dropped") return weapon.mishap;
  const staff = swungStaff(character, weapon);
  const damage = ownAndNow(character, (each) => damageText(damageOf(each, weapon)));
  const occult = staff ? ` and ${damageText(strikeDamage(staff))} occult` : "";
  return line(
    `${damage}${occult}, ${rollText(character, (each) => weaponAim(each, weapon))}`,
    character.weapons.includes(weapon) && weaponText(weapon),
    weapon.secondHand &&
      (weapon.twoHanded ? `−${weapon.secondHand} in one hand` : `+${weapon.secondHand} in both hands`),
  );
}

function strikeFacts(character: Character): Fact[] {
  const staff = staffOf(character);
  if (!staff) return [];
  const roll = (form: StrikeForm) =>
    `${damageText(strikeDamage(staff))}, ${rollText(character, (each) => strikeAim(each, form))}`;
  const terms = [
    plural(staff.hexes, "hex", "hexes"),
    `${character.rulings.strikeCost} ST`,
    staff.freeAction && "a free action",
  ];
  return [
    ["Occult strike", line(roll("Occult strike"), ...terms, BLOWS[staff.blow].about)],
    ["Staff Blast", isGreatestStaff(character) && line(roll("Staff Blast"), "on everyone adjacent")],
  ];
}

const abilityLine = (character: Character, ability: Ability): string =>
  line(
    abilityText(character, ability),
    isMissileSpell(ability) && `${damageText(missileDamage(ability, 1))} for each ST`,
  );

function armourLine(piece: Armour): string {
  const { stops, magic, ready } = piece;
  return line(`stops ${stops + magic}${magic ? ` (${magic} by magic)` : ""}`, armourText(piece), !ready && "stowed");
}

/** Everything that is needed to play from paper. */
export function statBlock(playing: Character): StatBlock {
  const character = atRest(playing);
  const { race, werewolf, beastShifts, livingST } = character;
  const beast = ATTRIBUTES.map((each) => `${each} ${signed(beastShifts[each])}`).join(", ");
  const derived = (figure: (character: Character) => Figure) => ownAndNow(character, (each) => figure(each).value);
  const { reels, falls } = reactionsOf(character);
  const { reelingDX, weakAt, weakDX } = figuresOf(character);

  const sections: Record<string, Fact[]> = {
    Attributes: [
      ...ATTRIBUTES.map((name): Fact => [name, derived((each) => attribute(each, name))]),
      ["Adjusted DX", derived(adjustedDX)],
      ["Base MA", character.move],
      ["MA", derived(movement)],
      ["Hits stopped", derived(hitsStopped)],
      ["Attribute total", attributeTotal(character)],
    ],
    Condition: [
      ["Current ST", currentST(playing).value],
      ["Wounds", playing.wounds],
      ["Fatigue", playing.fatigue],
      ["Hits in a turn", `${reels} to reel (−${reelingDX} DX), ${falls} to fall`],
      [`At ST ${weakAt} or less`, `−${weakDX} DX`],
      ["Staff", staffOf(character) && `${staffText(character)}, holding ${chargeOf(character)}`],
      [
        "Effects",
        character.effects.map((each) => [effectText(each), ...shiftsText(each.shifts)].join(", ")).join("; "),
      ],
    ],
    Nature: [
      [race, traitsOf(race, character).join("; ")],
      ["Werewolf", werewolf && `${isBeast(character) ? "now " : ""}in beast form: ${beast}`],
      ["Zombie", livingST > 0 && `ST ${livingST} in life`],
    ],
    Attacks: [
      ...attacksOf(character).map((weapon): Fact => [weapon.name, weaponLine(character, weapon)]),
      ...strikeFacts(character),
    ],
    ...Object.fromEntries(
      ABILITY_KINDS.map((each) => [
        `${capitalised(each)}s`,
        listed(character, each).map((ability): Fact => [ability.name, abilityLine(character, ability)]),
      ]),
    ),
    Gear: [
      ...character.armour.map((piece): Fact => [piece.name, armourLine(piece)]),
      ...character.items.map(({ name, quantity, weight }): Fact => [name, `${quantity} × ${weight} lb`]),
      ["Money", `$${character.money}`],
      ["Load", line(`${load(character).value} lb`, burdenOf(character)?.text ?? `easy to ${easyLoad(character)}`)],
    ],
    Experience: [
      ["Unspent XP", xpText(unspentXp(character))],
      ["Lifetime XP", xpText(earnedXp(character))],
      ["Tiers", tiersText(character)],
    ],
  };
  return {
    title: character.name,
    subtitle: `${kind.summary(character).about} · The Fantasy Trip`,
    sections: Object.entries(sections)
      .map(([title, facts]) => ({
        title,
        facts: facts.flatMap(([name, value]): [string, string][] => (value || value === 0 ? [[name, `${value}`]] : [])),
      }))
      .filter(({ facts }) => facts.length > 0),
    notes: character.notes,
  };
}
