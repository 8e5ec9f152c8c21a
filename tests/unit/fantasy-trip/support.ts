import * as v from "valibot";
import { judge, Refusal } from "../../../src/engine/core/action.ts";
import { applyChanges } from "../../../src/engine/core/changes.ts";
import { creationFaults, pointsLeft, startingRange } from "../../../src/engine/fantasy-trip/campaign/creation.ts";
import { afterPurchase, buy, earnXp } from "../../../src/engine/fantasy-trip/campaign/experience.ts";
import { fillStaff, march, rest } from "../../../src/engine/fantasy-trip/campaign/rest.ts";
import { wishFor, wishPoints } from "../../../src/engine/fantasy-trip/campaign/wishes.ts";
import { toggleSituation } from "../../../src/engine/fantasy-trip/combat/aim.ts";
import { attack, attacksOf } from "../../../src/engine/fantasy-trip/combat/attack.ts";
import { takeDamage } from "../../../src/engine/fantasy-trip/combat/damage.ts";
import { nextTurn } from "../../../src/engine/fantasy-trip/combat/turns.ts";
import { BLOWS } from "../../../src/engine/fantasy-trip/content/blows.ts";
import { ARMOUR, WEAPONS } from "../../../src/engine/fantasy-trip/content/gear.ts";
import { lessonNamed } from "../../../src/engine/fantasy-trip/content/lessons.ts";
import { RACES } from "../../../src/engine/fantasy-trip/content/races.ts";
import { ATTRIBUTES, CALLINGS, SITUATIONS } from "../../../src/engine/fantasy-trip/content/vocabulary.ts";
import { kind } from "../../../src/engine/fantasy-trip/fantasy-trip.kind.ts";
import { cast } from "../../../src/engine/fantasy-trip/magic/casting.ts";
import { changeCharge } from "../../../src/engine/fantasy-trip/magic/charge.ts";
import { explodeStaff, strike } from "../../../src/engine/fantasy-trip/magic/strike.ts";
import { unlearned } from "../../../src/engine/fantasy-trip/sheet/abilities.ts";
import { newCharacter } from "../../../src/engine/fantasy-trip/sheet/origins.ts";
import { changePool } from "../../../src/engine/fantasy-trip/sheet/pools.ts";
import { rollAttribute } from "../../../src/engine/fantasy-trip/sheet/rolls.ts";
import { play, seededRandom, seededRoller } from "../support.ts";

export { kind };

export const act = (character, action, ...totals) => play(kind, character, action, ...totals);

const stocked = (stock, names) =>
  stock.filter(({ name }) => names.includes(name)).map((thing) => ({ ...thing, id: thing.name }));

/** A character made to order: `hero("Elf wizard", [9, 12, 11], { knows: ["Blur"], gear: ["Dagger"] })`. Ids are names. */
export function hero(who, [ST, DX, IQ], { knows = [], gear = [], ...rest } = {}) {
  const [, race, calling] = /(.+) (\w+)/.exec(who);
  const character = newCharacter("Test", race, calling);
  character.abilities.push(...knows.map((name) => ({ ...lessonNamed(name), id: name })));
  const things = { weapons: stocked(WEAPONS, gear), armour: stocked(ARMOUR, gear) };
  return { ...character, attributes: { ST, DX, IQ }, ...things, ...rest };
}

/** The names of the Staff spells up to one level, and of the ManaStaff spells up to another. */
export const staffSpells = (staff, mana = 0) => [
  ...Array.from({ length: staff }, (_, i) => `Staff${i + 1}`),
  ...Array.from({ length: mana }, (_, i) => `ManaStaff ${i + 1}`),
];

export const picker = (random) => (list) => list[random() % list.length];

/** A legal new character, the same for the same seed. */
export function seededCharacter(seed) {
  const pick = picker(seededRandom(seed));
  let character = newCharacter(`Wanderer ${seed}`, pick(Object.keys(RACES)), pick(CALLINGS));
  while (pointsLeft(character) > 0) {
    const each = pick(ATTRIBUTES);
    if (character.attributes[each] < startingRange(RACES[character.race], each).max) character.attributes[each]++;
  }
  for (let tries = 0; tries < 20; tries++) {
    const next = afterPurchase(character, { lesson: pick(unlearned(character).slice(0, 60)) });
    if (creationFaults(next).length === 0) character = next;
  }
  const gear = [pick(WEAPONS).name, pick(WEAPONS).name, pick(ARMOUR).name];
  return { ...character, weapons: stocked(WEAPONS, gear), armour: stocked(ARMOUR, gear) };
}

/** Anything that a player might do next. It may be refused. */
export function seededAction(character, random) {
  const pick = picker(random);
  const small = 1 + (random() % 9);
  const spells = character.abilities.filter((each) => each.kind === "spell");
  const lesson = () => pick(unlearned(character));
  return pick([
    () => earnXp(small * 100),
    () => buy({ attribute: pick(ATTRIBUTES) }),
    () => buy({ lesson: lesson() }),
    () => buy({ lesson: lessonNamed(pick(staffSpells(5, 3))) }),
    () => wishFor(lesson()),
    () => wishPoints(pick(ATTRIBUTES), small % 3),
    () => attack(pick(attacksOf(character)).id),
    () => cast(pick(spells)?.id, { power: 1 + (small % 3), fromStaff: small > 4 }),
    () => takeDamage({ amount: small, kind: pick(Object.keys(BLOWS)), fromFront: true }),
    () => changePool(pick(["wounds", "fatigue"]), small - 5),
    () => changeCharge(pick([-1, 1])),
    () => rollAttribute(pick(ATTRIBUTES), small),
    () => toggleSituation(pick(SITUATIONS)),
    () => pick([strike("Occult strike"), strike("Staff Blast"), explodeStaff, fillStaff]),
    () => pick([rest, march])(small * 1000),
    () => nextTurn,
  ])();
}

/** A seeded character after a run of seeded actions, with the event of each one that was not refused. */
export function seededPlay(seed, actions = 30) {
  const [random, roller] = [seededRandom(seed + 1), seededRoller(seed + 2)];
  const start = seededCharacter(seed);
  const events = [];
  let state = start;
  for (let i = 0; i < actions; i++) {
    try {
      events.push(judge(kind, state, seededAction(state, random), roller));
      state = v.parse(kind.schema, applyChanges(state, events.at(-1).changes));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { start, events, state };
}
