import { type Figure, type Part, signed, totalOf } from "../../core/figure.ts";
import { capitalised, withMinus } from "../../core/words.ts";
import { raceOf } from "../content/races.ts";
import type { Lesson } from "../content/schemas.ts";
import {
  attributeCost,
  HIGHEST_TOTAL,
  HUMAN_DISCOUNT,
  isDoubled,
  learningCost,
  TIER_RULES,
} from "../content/tariff.ts";
import { ABILITY_KINDS, type Attribute } from "../content/vocabulary.ts";
import { plainSlots, surcharge } from "../sheet/abilities.ts";
import type { Character } from "../sheet/character.ts";

export const xpText = (xp: number): string => withMinus(`${xp}`.replace(/\B(?=(\d{3})+$)/g, ","));

export const tiersText = ({ rulings }: Pick<Character, "rulings">): string =>
  ABILITY_KINDS.map((kind) => `${kind}s ${capitalised(rulings.tiers[kind])}`).join(", ");

export const attributeTotal = ({ attributes }: Character): number => totalOf(Object.values(attributes));

/** How many more attribute points have a price. */
export const pointsForSale = (character: Character): number => Math.max(0, HIGHEST_TOTAL - attributeTotal(character));

/** The price of the next point of an attribute. */
export function attributePrice(character: Character, attribute: Attribute): Figure {
  const [{ attributes }, race] = [character, raceOf(character)];
  const total = attributeTotal(character) + 1;
  let value = attributeCost(total);
  const parts: Part[] = [[`Reaching a total of ${total}`, xpText(value)]];
  if (attribute === "ST" && race.cheapStrength) {
    value /= 2;
    parts.push([`${race.name}: ST at half price`, "÷ 2"]);
  }
  const maximum = race.maximum?.[attribute];
  if (maximum && attributes[attribute] >= maximum) {
    value *= 2;
    parts.push([`Above the ${race.name} maximum of ${maximum}`, "× 2"]);
  }
  return { value, parts };
}

export function learningPrice(character: Character, lesson: Lesson): Figure {
  const { kind, iq } = lesson;
  const tier = character.rulings.tiers[kind];
  const { rate, doublesFrom } = TIER_RULES[tier];
  const { name: race, quickLearner: human = false } = raceOf(character);
  const total = attributeTotal(character);
  const slots = plainSlots(character, lesson);
  const times = surcharge(character, lesson);

  const parts: Part[] = [[`${capitalised(tier)} tier`, `${rate}`]];
  if (human) parts.push([race, `${signed(-HUMAN_DISCOUNT)} = ${rate - HUMAN_DISCOUNT}`]);
  parts.push(["IQ level", `× ${iq}`], [slots < lesson.slots ? "Slots, knowing Knife" : "Slots", `× ${slots}`]);
  if (times > 1) parts.push([`A ${kind} for a ${character.calling}`, `× ${times}`]);
  if (isDoubled(kind, tier, total)) parts.push([`Attribute total of ${doublesFrom} or more`, "× 2"]);
  return { value: learningCost({ kind, tier, iq, slots: slots * times, human, attributeTotal: total }), parts };
}
