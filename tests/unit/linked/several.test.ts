import { expect, test } from "vitest";
import { powersOf } from "../../../src/engine/magic-world/magic/powers.ts";
import { beginSpell, releaseSpell } from "../../../src/engine/magic-world/referee/sorcery.ts";
import { creature, expectStorable } from "../magic-world/referee/support.ts";
import { castBy, land, linkedTo, run, sangor } from "./support.ts";

const wolf = (id, scores = {}) => creature("Wolf", { id, ...scores });

test("each circle of a player's Fire lands with its own dice", () => {
  const scene = linkedTo(wolf("A"), wolf("B"));
  const { parcels, others } = castBy(sangor(), "fire", { level: 3, spare: 1 }, 30, 9, 4);
  expect([...parcels, ...others].map(({ name }) => name)).toEqual(["Fire 2", "Fire 1"]);
  expect([land(scene, { parcels }, "A").verdict, land(scene, { parcels: others }, "B").verdict]).toEqual([
    "8 taken",
    "3 taken",
  ]);
});

test("a circle does nothing to a ghost", () => {
  const { parcels } = castBy(sangor(), "fire", { level: 3, spare: 1 }, 30, 9, 4);
  expect(land(linkedTo(creature("Ghost")), { parcels }, "Ghost").verdict).toBe("no effect");
});

test("Control has a target for each level, and a POW that the caster beat was only the first one's", () => {
  const scene = linkedTo(wolf("A", { POW: 17 }), wolf("B", { POW: 17 }));
  const { parcels, others } = castBy(sangor(), "control", { level: 3, targetPow: 17 }, 30, 10);
  expect(others).toHaveLength(2);
  expect([land(scene, { parcels }, "A").verdict, land(scene, { parcels: others }, "B", 90).verdict]).toEqual([
    "Takes hold",
    "Resisted",
  ]);
});

test("a Blast has one target, whatever its level", () => {
  expect(castBy(sangor(), "blast", { level: 3 }, 30, 9).others).toEqual([]);
});

test.each([
  ["a linked player", (mira) => [mira, "A", "gone"], [9], [3]],
  ["a foe", (mira) => ["A", mira, "gone"], [4], [8]],
])("a foe's Fire that begins with %s lands on each who is still there", (_, targets, sent, wounds) => {
  const caster = { ...sangor(), id: "foe" };
  const scene = linkedTo(caster, wolf("A"));
  const [first, ...others] = targets(scene.table.guests[0].id);
  const casting = { powerId: powersOf(caster).find(({ spell }) => spell === "fire").id, level: 4, spare: 2 };
  run(beginSpell("foe", casting, first, others), scene);
  expectStorable(scene);
  run(releaseSpell("foe"), scene, 30, 9, 4, 2);
  expect(scene.deliveries).toMatchObject(sent.map((amount) => ({ type: "blow", amount, detail: { kind: "fire" } })));
  expect([scene.table.creatures[1].damage]).toEqual(wounds);
});
