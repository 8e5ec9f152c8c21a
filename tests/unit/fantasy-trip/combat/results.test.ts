import { expect, test } from "vitest";
import { resolveAttack } from "../../../../src/engine/fantasy-trip/combat/attack.ts";
import { resolveDamage } from "../../../../src/engine/fantasy-trip/combat/damage.ts";
import { resolveCasting } from "../../../../src/engine/fantasy-trip/magic/casting.ts";
import { resolveStrike } from "../../../../src/engine/fantasy-trip/magic/strike.ts";
import { rolls } from "../../support.ts";
import { hero, staffSpells } from "../support.ts";

function wizard(more = {}) {
  const knows = [...staffSpells(4, 2), "Quarterstaff", "Fireball", "Blur"];
  const character = hero("Human wizard", [11, 12, 15], { knows, gear: ["Quarterstaff", "Cloth"], charge: 2, ...more });
  character.weapons[0].occult = true;
  return character;
}

test("an attack gives its damage, its mishap and the rules that it broke as figures", () => {
  expect(resolveAttack(wizard({ fallen: true }), rolls(4, 3, 5), "Quarterstaff")).toMatchObject({
    attempt: { result: "double", breaches: ["fallen"] },
    damage: { rolled: 5, hits: 10 },
    occult: { damage: { hits: 10 }, kind: "piercing", payment: { charge: 0, fatigue: 1 } },
  });
  expect(resolveAttack(wizard(), rolls(18), "Quarterstaff").mishap).toBe("staffBroken");
});

test("a casting and a strike give who paid and what came of it", () => {
  expect(resolveCasting(wizard(), rolls(9, 12), "Fireball", { power: 3, fromStaff: true })).toMatchObject({
    payment: { charge: 2, fatigue: 1 },
    damage: { hits: 9 },
  });
  expect(resolveCasting(wizard({ fatigue: 10 }), rolls(5), "Blur")).toMatchObject({
    payment: { collapse: { now: "unconscious" } },
    kept: "lost",
  });
  expect(resolveStrike(wizard(), rolls(9, 4), "Occult strike")).toMatchObject({
    free: true,
    hit: { damage: { hits: 4 } },
  });
});

test("a blow taken gives what stopped it and what it did", () => {
  expect(resolveDamage(wizard({ hitsThisTurn: 2 }), { amount: 5, kind: "weapon", fromFront: true })).toMatchObject({
    stoppedBy: [["Cloth", 1]],
    hits: 4,
    hitsThisTurn: 6,
    reeled: true,
    fell: false,
  });
});
