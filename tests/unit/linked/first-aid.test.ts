import { expect, test } from "vitest";
import { actionFor } from "../../../src/engine/linked/on-sheet.ts";
import { linking } from "../../../src/engine/magic-world/referee/linking.ts";
import { rollSkill } from "../../../src/engine/magic-world/sheet/chances.ts";
import { skillId } from "../../../src/engine/magic-world/sheet/skills.ts";
import { sceneOf } from "../magic-world/referee/support.ts";
import { aimOf, arrived, havnor, land, run, sangor } from "./support.ts";

test("only First Aid that works is for a friend", () => {
  const tried = (skill, roll) => aimOf(linking, sangor(), rollSkill(skillId(skill)), roll)?.at;
  expect([tried("First Aid", 10), tried("First Aid", 90), tried("Listen", 10)]).toEqual([
    "friend",
    undefined,
    undefined,
  ]);
});

test.each([
  [5, 2, "3 healed"],
  [1, 0, "1 healed"],
  [10, 10, "No help to the dead"],
])("First Aid of 3 takes a friend's damage from %i to %i", (damage, left, verdict) => {
  const sheet = { ...havnor(), damage };
  const outcome = run(actionFor(linking, arrived(linking, linking.aid.parcelOf(3))), sheet);
  expect([outcome.verdict, sheet.damage]).toEqual([verdict, left]);
});

test("it lands on a friend whose sheet is on the referee's phone", () => {
  const scene = sceneOf(["Havnor"]);
  scene.characters.Havnor.damage = 5;
  land(scene, { parcels: [linking.aid.parcelOf(3)] }, scene.table.party[0].id);
  expect(scene.characters.Havnor.damage).toBe(2);
});
