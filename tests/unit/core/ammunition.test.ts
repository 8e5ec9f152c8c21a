import { expect, test } from "vitest";
import { attack } from "../../../src/engine/fantasy-trip/combat/attack.ts";
import { rollAttack, rollParry } from "../../../src/engine/magic-world/combat/attack.ts";
import * as trip from "../fantasy-trip/support.ts";
import { act, ready } from "../magic-world/support.ts";

const GAMES = [
  ["Magic World", () => ready("farmhand"), "Javelin", (who, id) => act(who, rollAttack(id), 90)],
  [
    "The Fantasy Trip",
    () => trip.hero("Human fighter", [12, 10, 10], { knows: ["Bow"], gear: ["Longbow"] }),
    "Longbow",
    (who, id) => trip.act(who, attack(id), 15),
  ],
];

const named = (character, name) => character.weapons.find((weapon) => weapon.name === name);

test.each(GAMES)("in %s a miss uses a counted shot, and none left is named but allowed", (_, make, name, shoot) => {
  const archer = make();
  const { id } = named(archer, name);
  expect(named(shoot(archer, id).state, name)).not.toHaveProperty("ammunition");

  named(archer, name).ammunition = 2;
  const first = shoot(archer, id);
  const last = shoot(first.state, id);
  const dry = shoot(last.state, id);
  expect([first, last, dry].map(({ state }) => named(state, name).ammunition)).toEqual([1, 0, 0]);
  expect(first.outcome.notes).toContain("1 shot left");
  expect(last.outcome.notes).toContain("That was the last shot");
  expect(dry.outcome.notes.join()).toContain("no ammunition");
});

test("a parry with a crossbow uses none", () => {
  const havnor = ready("Havnor", (each) => Object.assign(named(each, "Crossbow"), { ammunition: 5 }));
  expect(named(act(havnor, rollParry("Crossbow"), 90).state, "Crossbow").ammunition).toBe(5);
});
