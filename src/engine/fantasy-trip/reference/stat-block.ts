import { fill } from "../../core/fields.ts";
import { type Figure, signed } from "../../core/figure.ts";
import type { StatBlock } from "../../core/stat-block.ts";
import { applicable, capitalised, durationText, HOUR, MINUTE, plural } from "../../core/words.ts";
import { earnedXp, unspentXp } from "../campaign/experience.ts";
import { attributeTotal, tiersText, xpText } from "../campaign/prices.ts";
import type { Aim } from "../combat/aim.ts";
import { attacksOf, weaponAim } from "../combat/attack.ts";
import { damageOf, damageText } from "../combat/weapon-damage.ts";
import { type BaseFigureName, figuresOf, USUAL } from "../content/base-game.ts";
import { BLOWS } from "../content/blows.ts";
import { armourText, weaponText } from "../content/gear.ts";
import { traitsOf } from "../content/race-text.ts";
import { raceOf } from "../content/races.ts";
import type { Armour, Weapon } from "../content/schemas.ts";
import { ABILITY_KINDS, ATTRIBUTES, SITUATIONS } from "../content/vocabulary.ts";
import { kind } from "../fantasy-trip.kind.ts";
import { isMissileSpell, missileDamage } from "../magic/casting.ts";
import { figureLines } from "../magic/spell-text.ts";
import { type StrikeForm, strikeAim, strikeDamage } from "../magic/strike.ts";
import { abilityText, listed } from "../sheet/abilities.ts";
import type { Ability, Character } from "../sheet/character.ts";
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
} from "../sheet/derived.ts";
import { effectText } from "../sheet/effects.ts";
import { knackPhrases } from "../sheet/knacks.ts";
import { type Special, specialTotal, USUAL_DICE } from "../sheet/rolls.ts";
import { chargeOf, isGreatestStaff, staffOf, staffText, swungStaff } from "../sheet/staff.ts";

/** One with no value is left out. */
type SheetLine = [name: string, value: string | number | false | undefined];

const line = (...phrases: unknown[]): string => applicable(phrases).join(" · ");

/** The character without the passing circumstances of a fight. */
function atRest(character: Character): Character {
  const situations = fill(SITUATIONS, () => false);
  return {
    ...character,
    situations,
    modifier: 0,
    nextModifier: undefined,
    megahexes: 0,
    reeling: false,
    wounds: 0,
    fatigue: 0,
  };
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
    weapon.ammunition !== undefined && `ammunition ${weapon.ammunition}`,
    weapon.secondHand &&
      (weapon.twoHanded ? `−${weapon.secondHand} in one hand` : `+${weapon.secondHand} in both hands`),
  );
}

function strikeFacts(character: Character): SheetLine[] {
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
    // No book has what a house lesson does.
    ...knackPhrases(ability),
    ...(ability.entryId && !isMissileSpell(ability) ? figureLines(ability) : []),
    ability.note,
  );

function armourLine(piece: Armour): string {
  const { stops, magic, ready } = piece;
  return line(`stops ${stops + magic}${magic ? ` (${magic} by magic)` : ""}`, armourText(piece), !ready && "stowed");
}

/** The special totals and rates of rest that this table has changed. */
function tableRules(character: Character): SheetLine[] {
  const figures = figuresOf(character);
  const changed = (title: string, name: BaseFigureName, text: string): SheetLine => [
    title,
    figures[name] !== USUAL[name] && text,
  ];
  const total = (title: string, name: Special, reach: "up to" | "from") => {
    const at = specialTotal({ dice: USUAL_DICE, figures }, name);
    const [off, all] = reach === "from" ? [Infinity, 0] : [0, Infinity];
    return changed(
      title,
      name,
      at === off ? "never" : at === all ? "any total" : `${reach} ${at} on ${USUAL_DICE} dice`,
    );
  };
  const time = (title: string, name: BaseFigureName, unit: number) =>
    changed(title, name, durationText(figures[name] * unit));
  return [
    total("Triple", "tripleTo", "up to"),
    total("Double", "doubleTo", "up to"),
    total("Sure success", "succeedsTo", "up to"),
    total("Sure failure", "failsFrom", "from"),
    total("Drop", "fumbleFrom", "from"),
    total("Break", "disasterFrom", "from"),
    changed("A failed spell", "failedSpellST", `${figures.failedSpellST} ST`),
    time("Rest for 1 fatigue", "fatigueMinutes", MINUTE),
    time("Rest for 1 wound", "woundHours", HOUR),
    time("Tiring march for 1 fatigue", "marchMinutes", MINUTE),
  ];
}

/** Everything that is needed to play from paper. */
export function statBlock(playing: Character): StatBlock {
  const character = atRest(playing);
  const { house, werewolf, beastShifts, livingST } = character;
  const race = raceOf(character);
  const beast = ATTRIBUTES.map((each) => `${each} ${signed(beastShifts[each])}`).join(", ");
  const derived = (figure: (character: Character) => Figure) => ownAndNow(character, (each) => figure(each).value);
  const { reels, falls } = reactionsOf(character);
  const { reelingDX, weakAt, weakDX } = figuresOf(character);

  const sections: Record<string, SheetLine[]> = {
    Attributes: [
      ...ATTRIBUTES.map((name): SheetLine => [name, derived((each) => attribute(each, name))]),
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
      [race.name, traitsOf(race, house, character).join("; ")],
      ["Werewolf", werewolf && `${isBeast(character) ? "now " : ""}in beast form: ${beast}`],
      ["Zombie", livingST > 0 && `ST ${livingST} in life`],
    ],
    Attacks: [
      ...attacksOf(character).map((weapon): SheetLine => [weapon.name, weaponLine(character, weapon)]),
      ...strikeFacts(character),
    ],
    ...Object.fromEntries(
      ABILITY_KINDS.map((each) => [
        `${capitalised(each)}s`,
        listed(character, each).map((ability): SheetLine => [ability.name, abilityLine(character, ability)]),
      ]),
    ),
    Gear: [
      ...character.armour.map((piece): SheetLine => [piece.name, armourLine(piece)]),
      ...character.items.map(({ name, quantity, weight }): SheetLine => [name, `${quantity} × ${weight} lb`]),
      ["Money", `$${character.money}`],
      ["Load", line(`${load(character).value} lb`, burdenOf(character)?.text ?? `easy to ${easyLoad(character)}`)],
    ],
    Experience: [
      ["Unspent XP", xpText(unspentXp(character))],
      ["Lifetime XP", xpText(earnedXp(character))],
      ["Tiers", tiersText(character)],
    ],
    "Table rules": tableRules(character),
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
