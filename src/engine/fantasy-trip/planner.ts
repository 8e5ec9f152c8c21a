import { fill } from "../action/fields.ts";
import type { Figure } from "../figure.ts";
import { isNamed, slotsFor } from "./abilities.ts";
import type { Ability, Character } from "./character.ts";
import { having, type Purchase, priceOf, purchaseName } from "./experience.ts";
import { needsOf, SORCERERS_TONGUE } from "./lessons.ts";
import { attributePrice, learningPrice } from "./prices.ts";
import { ATTRIBUTES, type Attribute, type Attributes } from "./vocabulary.ts";
import { sortWishes } from "./wishes.ts";

// The order of buying changes the price in four ways: a point costs more the later it comes, and some are halved or
// doubled; lessons double at a tier's limit; each point of IQ teaches one lesson for nothing; and Knife cheapens Sword.
//
// The search tries every order of the points, and stays small because most lessons need no choice. Waiting never makes
// them cheaper, so they are bought as soon as they are allowed. If one of them could fill an IQ slot and nothing else
// waits on it, a later point of IQ may "refund" it, and the dearest is always the best to refund. That leaves only
// Sword, and the one-slot lessons that others need first, to be tried at every moment.

interface Wish {
  lesson: Ability;
  bit: number;
  /** The bit of the wish that must come first, if one must. */
  after: number;
  needs: Partial<Attributes>;
  /** The bit of the wish that makes this one cheaper, if one does. */
  cheaperAfter: number;
}

interface Position {
  attributes: Attributes;
  /** A bit for each wish that has been met. */
  learned: number;
  /** Dearest first. */
  refundable: { wish: Wish; xp: number }[];
}

/** The least that it costs to finish from a position, and the first step of that way. */
type Route = { xp: number; purchase: Purchase; next: Position } | { xp: 0; purchase?: undefined };

const keyOf = ({ ST, DX, IQ }: Attributes) => `${ST} ${DX} ${IQ}`;

function remembered<Value>(known: Map<string, Value>, key: string, work: () => Value): Value {
  const value = known.get(key) ?? work();
  known.set(key, value);
  return value;
}

function wishesOf(lessons: Ability[]): Wish[] {
  const bitOf = (name = "") => {
    const index = lessons.findIndex((lesson) => isNamed(lesson, name));
    return index < 0 ? 0 : 1 << index;
  };
  return lessons.map((lesson, index) => {
    const needs = needsOf(lesson);
    const cheaperAfter = isNamed(lesson, "Sword") ? bitOf("Knife") : 0;
    return { lesson, bit: 1 << index, after: bitOf(needs.after), needs, cheaperAfter };
  });
}

function cheapestOrder(character: Character, wishes: Wish[]): Purchase[] {
  const goal = fill(ATTRIBUTES, (each) => character.attributes[each] + character.wishes.points[each]);
  const awaited = wishes.reduce((bits, wish) => bits | wish.after | wish.cheaperAfter, 0);

  const knownTerms = new Map<string, { xp: number; fitsSlot: boolean }>();
  const termsOf = ({ lesson, bit, cheaperAfter }: Wish, { attributes, learned }: Position) =>
    remembered(knownTerms, `${bit} ${learned & cheaperAfter} ${attributes.ST + attributes.DX + attributes.IQ}`, () => {
      const helps = wishes.filter((each) => each.bit & learned & cheaperAfter).map((each) => each.lesson);
      const learner = { ...character, attributes, abilities: [...character.abilities, ...helps] };
      const fitsSlot = slotsFor(learner, lesson) === 1 && !isNamed(lesson, SORCERERS_TONGUE);
      return { xp: learningPrice(learner, lesson).value, fitsSlot };
    });

  const knownPoints = new Map<string, number>();
  const pointPrice = (attribute: Attribute, attributes: Attributes) =>
    remembered(
      knownPoints,
      attribute + keyOf(attributes),
      () => attributePrice({ ...character, attributes }, attribute).value,
    );

  const allowedAt = ({ attributes, learned }: Position) =>
    wishes.filter(
      ({ bit, after, needs }) =>
        !(learned & bit) && !(after & ~learned) && ATTRIBUTES.every((each) => attributes[each] >= (needs[each] ?? 0)),
    );

  function* movesFrom(at: Position): Generator<[Purchase, xp: number, next: Position]> {
    const slotsToCome = goal.IQ - at.attributes.IQ;
    const buying = (wish: Wish, refundable = at.refundable): [Purchase, number, Position] => [
      { lesson: wish.lesson },
      termsOf(wish, at).xp,
      { ...at, learned: at.learned | wish.bit, refundable },
    ];
    const allowed = allowedAt(at);
    for (const wish of allowed) {
      const { xp, fitsSlot } = termsOf(wish, at);
      if (wish.cheaperAfter & ~at.learned) continue;
      if (!fitsSlot || !slotsToCome) return yield buying(wish);
      if (wish.bit & awaited) continue;
      return yield buying(wish, [...at.refundable, { wish, xp }].sort((a, b) => b.xp - a.xp).slice(0, slotsToCome));
    }
    for (const wish of allowed) yield buying(wish);

    for (const attribute of ATTRIBUTES) {
      if (at.attributes[attribute] === goal[attribute]) continue;
      const xp = pointPrice(attribute, at.attributes);
      const next = { ...at, attributes: { ...at.attributes, [attribute]: at.attributes[attribute] + 1 } };
      if (attribute !== "IQ") {
        yield [{ attribute }, xp, next];
        continue;
      }
      const [dearest, ...refundable] = at.refundable;
      yield [{ attribute, lesson: dearest?.wish.lesson }, xp - (dearest?.xp ?? 0), { ...next, refundable }];
      const kept = at.refundable.slice(0, slotsToCome - 1);
      for (const { lesson, bit } of allowedAt(next).filter((wish) => termsOf(wish, next).fitsSlot)) {
        yield [{ attribute, lesson }, xp, { ...next, learned: at.learned | bit, refundable: kept }];
      }
    }
  }

  const routes = new Map<string, Route>();
  const bestFrom = (at: Position): Route =>
    remembered(
      routes,
      `${keyOf(at.attributes)} ${at.learned} ${at.refundable.map(({ wish, xp }) => `${wish.bit}:${xp}`)}`,
      () => {
        let best: Route | undefined;
        for (const [purchase, xp, next] of movesFrom(at)) {
          const total = xp + bestFrom(next).xp;
          if (!best || total < best.xp) best = { xp: total, purchase, next };
        }
        return best ?? { xp: 0 };
      },
    );

  const purchases: Purchase[] = [];
  let route = bestFrom({ attributes: character.attributes, learned: 0, refundable: [] });
  for (; route.purchase; route = bestFrom(route.next)) purchases.push(route.purchase);
  const taught = new Set(purchases.map(({ attribute, lesson }) => attribute && lesson));
  return purchases.filter(({ attribute, lesson }) => attribute || !taught.has(lesson));
}

export interface Plan {
  steps: { purchase: Purchase; name: string; price: Figure; runningTotal: number }[];
  total: number;
  /** Why a wish is not among the steps, by its id. */
  leftOut: Map<string, string>;
}

/** The cheapest order in which to buy a wish list that has no `wishListFault`. */
export function planOf(character: Character): Plan {
  const { reachable, leftOut } = sortWishes(character);
  let [learner, total] = [character, 0];
  const steps = cheapestOrder(character, wishesOf(reachable)).map((purchase) => {
    const [name, price] = [purchaseName(learner, purchase), priceOf(learner, purchase)];
    learner = having(learner, purchase);
    total += price.value;
    return { purchase, name, price, runningTotal: total };
  });
  return { steps, total, leftOut };
}
