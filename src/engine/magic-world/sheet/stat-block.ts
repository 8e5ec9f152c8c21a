import { fill, keysOf } from "../../core/fields.ts";
import type { StatBlock } from "../../core/stat-block.ts";
import { capitalised } from "../../core/words.ts";
import { damageText } from "../combat/attack.ts";
import { spellOf } from "../content/house-spells.ts";
import { lastsText } from "../content/spells.ts";
import { TRAIT_NAMES } from "../content/stat-names.ts";
import { canAttack, canParry, isBroken, WEAPONS, type WeaponName } from "../content/weapons.ts";
import { magicText } from "../magic/items.ts";
import { kind } from "../magic-world.kind.ts";
import { NAMED_ROLLS, namedChance, skillChance, weaponChance } from "./chances.ts";
import type { Armour, Being, Character, Item, Weapon } from "./character.ts";
import { armourPoints, currentHitPoints, currentPow, damageBonus, load, maxHitPoints, moveRate } from "./derived.ts";
import { effectTitle, timeLeftText } from "./effects.ts";
import type { HouseSpell } from "./house-entries.ts";
import { CHARACTERISTICS, SITUATIONS } from "./vocabulary.ts";

type Fact = [string, string];

const listed = (...pieces: (string | number | false | undefined)[]) => pieces.filter(Boolean).join(", ");
const carriedText = ({ place, magic, enc }: Weapon | Armour | Item, usualEnc = 0) =>
  listed(magic && magicText(magic), enc !== usualEnc && `ENC ${enc}`, place === "left" && "left behind");

const armourFact = (piece: Armour): Fact => [
  piece.name,
  listed(`stops ${piece.points}`, carriedText(piece, piece.points), piece.place === "stowed" && "not worn"),
];

/** The ENC that goes without saying for a weapon of this name. */
export const usualEnc = (name: string): number => (Object.hasOwn(WEAPONS, name) ? WEAPONS[name as WeaponName].enc : 0);

function weaponFact(being: Being, weapon: Weapon): Fact {
  const { name, hitPoints, wear, staff, range, impales, ammunition } = weapon;
  const text = listed(
    canAttack(weapon) && `attack ${weaponChance(being, weapon, "attack").value}%`,
    canParry(weapon) && `parry ${weaponChance(being, weapon, "parry").value}%`,
    damageText(being, weapon),
    impales && "impales",
    range && `${range} m`,
    ammunition !== undefined && `ammunition ${ammunition}`,
    hitPoints && `HP ${hitPoints - wear}/${hitPoints}`,
    staff && `POW ${staff.POW - staff.powSpent}/${staff.POW}`,
    isBroken(weapon) && "broken",
    carriedText(weapon, usualEnc(name)),
  );
  return [name, text];
}

export function houseSpellText(entry: HouseSpell): string {
  const spell = spellOf(entry);
  const forms = spell.forms.map(({ does, resisted, note }) => listed(does(1, 0), resisted && "resisted", note));
  const lasts = spell.forms[0]?.instant ? "instant" : lastsText(spell);
  return listed("(spell)", spell.range, lasts, `at level 1: ${forms.join(", or ")}`);
}

/** What no book says, of the table's own people, professions and spells. */
const houseFacts = ({ house = [], traits }: Being): Fact[] =>
  house.flatMap((entry): Fact[] => {
    const fact = (...words: (string | false | undefined)[]): Fact[] => [
      [entry.name, listed(`(${entry.type})`, ...words)],
    ];
    if (entry.type === "people") return fact(...traits.map((trait) => TRAIT_NAMES[trait].toLowerCase()));
    if (entry.type === "spell") return [[entry.name, houseSpellText(entry)]];
    return entry.type === "profession" ? fact() : [];
  });

/** Paper outlasts a spell or a dark room, so its figures leave those out, and effects are listed apart. */
export function statBlock(character: Character): StatBlock {
  const plain: Character = {
    ...character,
    effects: [],
    elementals: [],
    modifier: 0,
    nextModifier: undefined,
    situations: fill(SITUATIONS, () => false),
  };
  const rested = { ...plain, powSpent: 0 };
  const bonus = damageBonus(plain).value;
  const sections: Record<string, Fact[]> = {
    Characteristics: CHARACTERISTICS.map((name) => [name, `${plain.characteristics[name]}`]),
    Derived: [
      ["Hit points", `${currentHitPoints(plain)}/${maxHitPoints(plain).value}`],
      ["POW", `${currentPow(plain)}/${currentPow(rested)}`],
      ["Armour", `${armourPoints(plain).value}`],
      ["Damage bonus", bonus ? `+${bonus}D6` : "none"],
      ["Move", `${moveRate(plain).value} m`],
      ["Load", `${load(plain).value}/${plain.characteristics.STR}`],
      ...keysOf(NAMED_ROLLS).map((roll): Fact => [roll, `${namedChance(plain, roll).value}%`]),
    ],
    Weapons: plain.weapons.map((weapon) => weaponFact(plain, weapon)),
    Spells: plain.spells.map(({ name, chance, kept }) => [
      name,
      listed(`${chance}%`, kept === "book" && "in the book", kept === "unread" && "not made out"),
    ]),
    Skills: plain.skills
      .filter((skill) => skill.kind === "skill" && skill.chance > 0)
      .map((skill) => [skill.name, `${skillChance(plain, skill).value}%`]),
    Gear: [
      ...plain.armour.map(armourFact),
      ...plain.items.map(
        (item): Fact => [item.name, listed(item.quantity !== 1 && `×${item.quantity}`, item.note, carriedText(item))],
      ),
    ],
    Purse: (["imperials", "crowns", "pennies"] as const).map((coin) => [capitalised(coin), `${plain.purse[coin]}`]),
    "House content": houseFacts(plain),
    Creatures: plain.companions.map((each) => [each.name, `HP ${currentHitPoints(each)}/${maxHitPoints(each).value}`]),
    "Effects, not counted above": character.effects.map((effect) => [
      effectTitle(effect),
      effect.secondsLeft ? `for ${timeLeftText(character, effect.secondsLeft)}` : "",
    ]),
  };
  return {
    title: character.name,
    subtitle: `Magic World · ${kind.summary(character).about}, aged ${character.age}`,
    sections: Object.entries(sections).map(([title, facts]) => ({ title, facts })),
    notes: character.notes,
  };
}
