import { describe, expect, test } from "vitest";
import { readyFighter, readyWizard } from "../../../src/engine/fantasy-trip/campaign/ready-made.ts";
import { castAt } from "../../../src/engine/fantasy-trip/game-master/deeds.ts";
import { linking as trip } from "../../../src/engine/fantasy-trip/game-master/linking.ts";
import { cast as castInTrip } from "../../../src/engine/fantasy-trip/magic/casting.ts";
import { newEffect } from "../../../src/engine/fantasy-trip/sheet/effects.ts";
import { actionFor, waysFor } from "../../../src/engine/linked/on-sheet.ts";
import { seatLinked, takeSlip } from "../../../src/engine/linked/on-table.ts";
import { rollAttack } from "../../../src/engine/magic-world/combat/attack.ts";
import { newWeapon } from "../../../src/engine/magic-world/content/weapons.ts";
import { powersOf } from "../../../src/engine/magic-world/magic/powers.ts";
import { effectOf } from "../../../src/engine/magic-world/magic/spell-effects.ts";
import { linking } from "../../../src/engine/magic-world/referee/linking.ts";
import { startNextRound } from "../../../src/engine/magic-world/referee/order.ts";
import { beginSpell, releaseSpell } from "../../../src/engine/magic-world/referee/sorcery.ts";
import { hit } from "../../../src/engine/tracker/hits.ts";
import { blow, creature, now, sceneOf } from "../magic-world/referee/support.ts";
import { aimOf, arrived, castBy, havnor, land, linkedTo, run, sangor, VITALS } from "./support.ts";

// A deed must come to the same across phones as it does on the referee's alone.

const under = (being, spell, level, more = {}) => ({
  ...being,
  effects: [{ ...effectOf({ spell, level, ...more }, being, spell), weaponId: more.weaponId }],
});
const taking = (game, parcel) => actionFor(game, arrived(game, parcel));
const usualWays = (sheet, parcel) =>
  waysFor(linking, sheet, arrived(linking, parcel)).flatMap(({ name, unusual }) => (unusual ? [] : name));

describe("a player's attack", () => {
  test("does 1 to a skeleton where Dull leaves an impaling weapon no least", () => {
    const scene = linkedTo({ ...creature("Skeletal guardian", { id: "bones" }), weapons: [] });
    const sheet = under(sangor(), "sharpen", 2, { form: 1, weaponId: "Shortsword" });
    expect(land(scene, aimOf(linking, sheet, rollAttack("Shortsword"), 40, 6), "bones").notes[0]).toBe("Hit for 1");
  });

  test("meets no parry from one whom it has surprised", () => {
    const sheet = havnor();
    sheet.situations.targetHelpless = true;
    const swing = aimOf(linking, sheet, rollAttack("Broadsword"), 50, 6, 2);
    expect(land(linkedTo({ ...havnor(), id: "foe" }), swing, "foe").verdict).toBe("4 taken");
  });

  test("hits a friend when its shot strays, or else the shooter, who cannot dodge it", () => {
    const sheet = { ...sangor(), weapons: [newWeapon("Bow", "Bow")] };
    const shot = aimOf(linking, sheet, rollAttack("Bow"), 100, 95, 6);
    const [alone, together] = [linkedTo(creature("Wolf")), linkedTo(creature("Wolf"))];
    const { characters, table } = sceneOf(["Rugbel"]);
    Object.assign(together, { characters }).table.party = table.party;
    land(together, shot, "Wolf");
    expect([characters.Rugbel.damage, together.table.creatures[0].damage]).toEqual([5, 0]);
    land(alone, shot, "Wolf");
    expect(usualWays(sheet, alone.deliveries[0])).toEqual(["Take 7"]);
  });

  test("costs the next round when a fist fumbles so", () => {
    const scene = linkedTo(creature("Wolf"));
    land(scene, aimOf(linking, sangor(), rollAttack("Fist"), 100, 70), "Wolf");
    run(startNextRound, scene);
    expect(now(scene)).toEqual(["Wolf"]);
    run(startNextRound, scene);
    expect(now(scene)).toEqual([scene.table.guests[0].id]);
  });
});

test("a player whom a foe has surprised is offered no defence", () => {
  const scene = linkedTo({ ...havnor(), id: "foe" });
  run(blow("foe", "Broadsword", scene.table.guests[0].id, { situations: { targetHelpless: true } }), scene, 50, 6, 2);
  expect(usualWays(havnor(), scene.deliveries[0])).toEqual(["Take 9"]);
});

test("a player who joins in the dark is in the dark", () => {
  const [scene, sheet] = [sceneOf([]), havnor()];
  scene.table.light = "dark";
  run(seatLinked(linking, "mira", "Mira", VITALS), scene);
  for (const parcel of scene.deliveries) run(taking(linking, parcel), sheet);
  expect(sheet.situations.dark).toBe(true);
});

describe("a player's spell that is turned back", () => {
  test.each([
    [90, 0],
    [10, 5],
  ])("must overcome its caster's own POW: on %i, %i taken", (roll, taken) => {
    const [scene, sheet] = [linkedTo(under(creature("Wolf"), "countermagic", 1)), sangor()];
    land(scene, castBy(sheet, "heal", { form: 1 }, 30, 5), "Wolf", 90);
    run(taking(linking, scene.deliveries[0]), sheet, roll);
    expect(sheet.damage).toBe(taken);
  });

  test("by a friend comes back too, and only once", () => {
    const [sheet, friend] = [{ ...sangor(), damage: 6 }, under(havnor(), "countermagic", 1)];
    const [heal] = castBy(sheet, "heal", {}, 30, 5).parcels;
    const [back] = aimOf(linking, friend, taking(linking, heal), 90).parcels;
    expect(aimOf(linking, under(sheet, "countermagic", 1), taking(linking, back), 90)).toBeUndefined();
    run(taking(linking, back), sheet);
    expect(sheet.damage).toBe(1);
  });
});

describe("a foe's spell meets a player as they are when it goes off", () => {
  function begun(spell, casting, since) {
    const caster = { ...sangor(), id: "foe" };
    caster.spells.push({ ...caster.spells[0], id: "countermagic", name: "Countermagic" });
    const scene = linkedTo(caster);
    const [mira] = scene.table.guests;
    const powerId = powersOf(caster).find((power) => power.spell === spell).id;
    run(beginSpell("foe", { powerId, level: 1, ...casting }, mira.id), scene);
    Object.assign(mira, since);
    return scene;
  }

  test.each([
    ["warded since", "blast", {}, { stance: { POW: 10, ward: 1 } }, [30, 90, 1], []],
    ["no longer warded", "blast", { targetCountermagic: 4 }, { stance: { POW: 10 } }, [30, 5], [5]],
    ["with POW spent", "heal", { form: 1, targetPow: 30 }, { stance: { POW: 1 } }, [30, 5], [5]],
    ["unconscious", "heal", { form: 1, targetPow: 30 }, { stance: { POW: 30 }, down: true }, [30, 5], [5]],
  ])("%s", (_, spell, casting, since, dice, blows) => {
    const scene = begun(spell, casting, since);
    run(releaseSpell("foe"), scene, ...dice);
    expect(scene.deliveries.map(({ amount }) => amount)).toEqual(blows);
  });

  test("under a Protection, which Countermagic must beat", () => {
    const [scene, sheet] = [begun("countermagic", {}, {}), under(havnor(), "protection", 2)];
    run(releaseSpell("foe"), scene, 30);
    expect(run(taking(linking, scene.deliveries[0]), sheet, 90).verdict).toBe("The older spell holds");
  });
});

describe("in The Fantasy Trip", () => {
  const having = (sheet, traits) => ({ ...sheet, effects: [{ ...newEffect("Guard", "guard"), traits }] });
  function wizard() {
    const sheet = readyWizard("Odo");
    sheet.abilities.find(({ name }) => name === "Blur").id = "kept";
    return sheet;
  }
  function tableOf(foe) {
    const scene = { table: { ...trip.rules.newTable(), creatures: [{ ...foe, id: "foe" }] }, characters: {} };
    run(seatLinked(trip, "mira", "Mira", VITALS), scene);
    return Object.assign(scene, { deliveries: [] });
  }
  const send = (scene, { parcels: [parcel] }, target) =>
    run(takeSlip(trip, { parcel: arrived(trip, parcel), target }, "mira", ""), scene);

  test("a player's Reverse Missiles strikes the foe that shot", () => {
    const [scene, sheet] = [tableOf(readyWizard("Foe")), having(readyFighter("Mira"), { reverses: true })];
    run(hit(trip.rules, scene.table.guests[0].id, { amount: 5, kind: "missile" }, "foe"), scene);
    const shot = arrived(trip, scene.deliveries[0]);
    send(scene, aimOf(trip, sheet, waysFor(trip, sheet, shot).at(-1).action), shot.by);
    expect(scene.table.creatures[0].wounds).toBe(5);
  });

  test.each([
    [{ warded: true }, 0],
    [{}, 1],
  ])("a spell on one with %j leaves %i to keep up, whoever casts it", (traits, kept) => {
    const [sheet, warded] = [wizard(), tableOf(having(readyFighter("Foe"), traits))];
    const aim = aimOf(trip, sheet, castInTrip("kept", { onSelf: false }), 8);
    sheet.effects = [{ ...newEffect("Blur", aim.keptId), upkeep: 1, onSelf: false }];
    send(warded, aim, "foe");
    for (const parcel of warded.deliveries) run(taking(trip, parcel), sheet);

    const scene = tableOf(wizard());
    run(castAt({ fighterId: "foe", targetIds: [scene.table.guests[0].id] }, "kept"), scene, 8);
    const spell = arrived(trip, scene.deliveries[0]);
    const reply = aimOf(trip, having(readyFighter("Mira"), traits), actionFor(trip, spell));
    if (reply) send(scene, reply, spell.by);
    expect([sheet.effects.length, scene.table.creatures[0].effects.length]).toEqual([kept, kept]);
  });
});
