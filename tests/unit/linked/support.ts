import * as v from "valibot";
import { expect } from "vitest";
import { copyOf, judge, perform } from "../../../src/engine/core/action.ts";
import { seatLinked, takeSlip } from "../../../src/engine/linked/on-table.ts";
import { bodySchema } from "../../../src/engine/linked/parcels.ts";
import { fromReadyMade, READY_MADE } from "../../../src/engine/magic-world/content/ready-made.ts";
import { cast } from "../../../src/engine/magic-world/magic/casting.ts";
import { powersOf } from "../../../src/engine/magic-world/magic/powers.ts";
import { linking } from "../../../src/engine/magic-world/referee/linking.ts";
import { sceneOf } from "../magic-world/referee/support.ts";
import { rolls } from "../support.ts";

export const [sangor, havnor] = [0, 1].map((i) => () => fromReadyMade(READY_MADE[i]));
export const VITALS = { rank: 30, down: false, reserve: "", state: [] };

export function run(action, state, ...totals) {
  const roller = rolls(...totals);
  const outcome = perform(action, state, roller);
  expect(roller.unused).toEqual([]);
  return outcome;
}

/** A parcel as the other phone gets it. */
export const arrived = (game, parcel) =>
  v.parse(bodySchema(game.thing, game.rules.treasure.coins), copyOf({ parcel })).parcel;
export const aimOf = (game, sheet, action, ...totals) =>
  judge(game.rules.sheetKind, sheet, action, rolls(...totals)).aim;

export function castBy(sheet, spell, casting, ...totals) {
  if (!sheet.spells.some(({ id }) => id === spell)) sheet.spells.push({ ...sheet.spells[0], id: spell, name: spell });
  const powerId = powersOf(sheet).find((power) => power.spell === spell).id;
  return aimOf(linking, sheet, cast({ powerId, level: 1, ...casting }), ...totals);
}

/** Mira's phone is linked, and she acts first. */
export function linkedTo(...foes) {
  const scene = sceneOf([], ...foes);
  run(seatLinked(linking, "mira", "Mira", VITALS), scene);
  return Object.assign(scene, { deliveries: [] });
}

export const land = (scene, { parcels: [parcel] }, target, ...totals) =>
  run(takeSlip(linking, { parcel: arrived(linking, parcel), target, round: 1 }, "mira", ""), scene, ...totals);
