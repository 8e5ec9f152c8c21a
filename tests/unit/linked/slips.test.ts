import { describe, expect, test } from "vitest";
import { copyOf, judge } from "../../../src/engine/core/action.ts";
import { readyFighter, readyWizard } from "../../../src/engine/fantasy-trip/campaign/ready-made.ts";
import { attack, weaponAim } from "../../../src/engine/fantasy-trip/combat/attack.ts";
import { aimingAt, castAt } from "../../../src/engine/fantasy-trip/game-master/deeds.ts";
import { linking as trip } from "../../../src/engine/fantasy-trip/game-master/linking.ts";
import { cast as castInTrip } from "../../../src/engine/fantasy-trip/magic/casting.ts";
import { newEffect } from "../../../src/engine/fantasy-trip/sheet/effects.ts";
import { actionFor, waysFor } from "../../../src/engine/linked/on-sheet.ts";
import { seatLinked, takeSlip } from "../../../src/engine/linked/on-table.ts";
import { placesIn, rollsIn } from "../../../src/engine/linked/views.ts";
import { rollAttack } from "../../../src/engine/magic-world/combat/attack.ts";
import { attacksOf, attack as foeAttacks } from "../../../src/engine/magic-world/referee/attacks.ts";
import { linking } from "../../../src/engine/magic-world/referee/linking.ts";
import { setLight } from "../../../src/engine/magic-world/referee/muster.ts";
import { endOf } from "../../../src/engine/tracker/deliveries.ts";
import { creature, sceneOf } from "../magic-world/referee/support.ts";
import { rolls } from "../support.ts";
import { aimOf, arrived, castBy, havnor, land, linkedTo, run, sangor, VITALS } from "./support.ts";

describe("on the referee's phone", () => {
  const swing = (...totals) => aimOf(linking, havnor(), rollAttack("Broadsword"), ...totals);

  test("a player's blow meets the foe's own defence and armour, and spends the player's turn", () => {
    const scene = linkedTo({ ...havnor(), id: "foe" });
    expect(land(scene, swing(50, 6, 2), "foe", 10).verdict).toBe("Parried");
    expect(land(scene, swing(50, 6, 2), "foe", 90).verdict).toBe("4 taken");
    expect(scene.table.taken).toEqual([scene.table.guests[0].id]);
  });

  test("a deed from an earlier round does not spend this one's turn", () => {
    const scene = linkedTo(creature("Wolf"));
    scene.table.roundsPassed = 1;
    run(takeSlip(linking, { round: 1 }, "mira", ""), scene);
    expect(scene.table.taken).toEqual([]);
  });

  test("an impaling weapon does its least to a skeleton", () => {
    const scene = linkedTo({ ...creature("Skeletal guardian"), weapons: [] });
    expect(land(scene, aimOf(linking, sangor(), rollAttack("Shortsword"), 50, 6), "Skeletal guardian").notes[0]).toBe(
      "Hit for 2",
    );
  });

  test("a foe resists with its secret POW, and the caster hears only of overcoming it", () => {
    const scene = linkedTo(creature("Wolf", { POW: 17 }));
    const wound = castBy(sangor(), "heal", { form: 1 }, 30, 5);
    expect([land(scene, wound, "Wolf", 60).verdict, scene.deliveries]).toEqual(["Resisted", []]);
    expect(land(scene, wound, "Wolf", 40).verdict).toBe("5 taken");
    const sheet = sangor();
    run(actionFor(linking, arrived(linking, scene.deliveries[0])), sheet);
    expect(sheet.powGainEarned).toBe(true);
  });

  test.each([
    [{ parcel: { type: "healing", amount: 1 }, target: "gone" }, /no longer at the table/],
    [{ parcel: { type: "round", round: 9 }, target: "Wolf" }, /not a player’s/],
    [{ parcel: { type: "blow", amount: 1, detail: { kind: "nonsense" } }, target: "Wolf" }, /does not fit/],
    [{ parcel: { type: "effect", name: "", detail: { light: "dark" } }, target: "Wolf" }, /does not fit/],
  ])("%j is refused", (body, reason) => {
    expect(() => run(takeSlip(linking, body, "mira", ""), linkedTo(creature("Wolf")))).toThrow(reason);
  });

  test("a linked player takes over the seat of this phone's copy, or of their name on paper", () => {
    const scene = sceneOf(["Sangor"]);
    scene.table.guests = [{ id: "paper", name: "mira", DEX: 3 }];
    run(seatLinked(linking, scene.table.party[0].id, "Sangor", VITALS), scene);
    run(seatLinked(linking, "mira", "Mira", VITALS), scene);
    expect([scene.table.party, scene.table.guests]).toMatchObject([
      [],
      [{ id: "paper", address: "mira" }, { name: "Sangor" }],
    ]);
  });
});

describe("on a player's sheet", () => {
  test("a friend's Protection and Sharpen take hold, the second on the weapon in hand", () => {
    const sheet = havnor();
    for (const spell of ["protection", "sharpen"]) {
      const { at, parcels } = castBy(sangor(), spell, { level: 2, weaponIds: ["Dagger"] }, 30);
      expect(at).toBe("anyone");
      run(actionFor(linking, arrived(linking, parcels[0])), sheet);
    }
    expect(sheet.effects).toMatchObject([{ spell: "protection", level: 2 }, { weaponId: "Broadsword" }]);
  });

  test("a failed spell, and one on oneself, are aimed at nobody", () => {
    expect([castBy(sangor(), "heal", {}, 90), castBy(sangor(), "heal", { onSelf: true }, 30, 1)]).toEqual([
      { parcels: [] },
      { parcels: [] },
    ]);
  });

  test.each([
    [{ round: 4 }, 0, 3, 3],
    [{ round: 4 }, 3, 3, 0],
    [{ round: 4 }, 5, 5, 0],
    [{ round: 4, sets: true }, 9, 3, 0],
  ])("%j takes a sheet from %i rounds passed to %i, with %i of them lived", (said, before, after, lived) => {
    const effect = { id: "e", name: "Luck", level: 1, modifiers: [], note: "", secondsLeft: 600 };
    const sheet = { ...havnor(), roundsPassed: before, effects: [effect] };
    run(actionFor(linking, { type: "round", ...said }), sheet);
    expect([sheet.roundsPassed, effect.secondsLeft]).toEqual([after, 600 - lived * sheet.rulings.roundSeconds]);
  });

  test("the referee's darkness reaches it", () => {
    const [scene, sheet] = [linkedTo(), havnor()];
    setLight(scene, "dark");
    run(actionFor(linking, arrived(linking, scene.deliveries[0])), sheet);
    expect(sheet.situations.dark).toBe(true);
  });

  test.each([
    [havnor, { kind: "weapon" }, [/^Dodge/, /^Parry 60%/, /^Take 9/]],
    [sangor, { kind: "weapon", missile: true }, [/^Dodge/, /^Take 9/]],
    [havnor, { kind: "blast" }, [/^Take 9/]],
    [() => ({ ...havnor(), damage: 9 }), { kind: "weapon" }, [/^Take 9/]],
  ])("a blow offers only what the rules allow (%#)", (sheet, detail, names) => {
    const ways = waysFor(linking, sheet(), { type: "blow", amount: 9, detail }).filter(({ unusual }) => !unusual);
    expect(ways.map(({ name }) => name)).toEqual(names.map((name) => expect.stringMatching(name)));
  });

  test.each([
    { type: "loot", things: [{ name: "Ring" }], coins: {} },
    { type: "loot", things: [], coins: { crowns: -5 } },
    { type: "loot", things: [], coins: { damage: 5 } },
    { type: "healing", amount: 1.5 },
  ])("%j is no parcel", (parcel) => expect(() => arrived(linking, parcel)).toThrow());
});

test("a Fantasy Trip blow from the rear passes the foe's shield", () => {
  const [wizard, foe] = [readyWizard("Odo"), { ...readyFighter("Foe"), id: "foe" }];
  const scene = { table: { ...trip.rules.newTable(), creatures: [foe] }, characters: {} };
  const wounds = [false, true].map((rear) => {
    wizard.situations.rear = rear;
    foe.wounds = 0;
    const [parcel] = aimOf(trip, wizard, attack("Dagger"), 8, 6).parcels;
    run(takeSlip(trip, { parcel: arrived(trip, parcel), target: "foe" }, "odo", ""), scene);
    return foe.wounds;
  });
  expect(wounds[1] - wounds[0]).toBe(1);
});

describe("a knockdown", () => {
  test("by a player fells the foe", () => {
    const scene = linkedTo(creature("Wolf"));
    expect(land(scene, aimOf(linking, sangor(), rollAttack("Grapple"), 20), "Wolf").verdict).toBe("Knocked down");
    expect(placesIn(linking, scene, () => undefined).at(-1).stance).toEqual({ prone: true });
  });

  test.each([
    [/^Dodge/, [10], "Dodged", false],
    [/^Dodge/, [90], "Knocked down", true],
    [/^Fall/, [], "Knocked down", true],
  ])("by a foe is met by the player: %s, %j", (name, dice, verdict, prone) => {
    const [scene, sheet] = [linkedTo({ ...sangor(), id: "foe" }), havnor()];
    run(foeAttacks({ attackerId: "foe", targetId: scene.table.guests[0].id, attackId: "Grapple" }), scene, 20);
    const way = waysFor(linking, sheet, arrived(linking, scene.deliveries[0])).find((each) => name.test(each.name));
    expect([run(way.action, sheet, ...dice).verdict, sheet.situations.prone, sheet.damage]).toEqual([
      verdict,
      prone,
      0,
    ]);
  });
});

const blur = () => ({ ...newEffect("Blur", "blur"), traits: { veil: 4 } });

function tripTable(foe, vitals = VITALS) {
  const scene = { table: { ...trip.rules.newTable(), creatures: [{ ...foe, id: "foe" }] }, characters: {} };
  run(seatLinked(trip, "mira", "Mira", vitals), scene);
  return Object.assign(scene, { deliveries: [] });
}

describe("a stance", () => {
  test.each([
    [{}, 60],
    [{ prone: true }, 80],
    [{ helpless: true }, 120],
    [{ invisible: true }, 12],
  ])("of %j turns a chance of 60 into %i, from either phone", (stance, chance) => {
    const sheet = sangor();
    const { outcome, changes } = judge(
      linking.rules.sheetKind,
      linking.facing(sheet, stance),
      rollAttack("Shortsword"),
      rolls(50, 1),
    );
    expect(outcome.label).toBe(`Shortsword ${chance}%`);
    expect(changes.filter(({ path }) => path[0] === "situations")).toEqual([]);

    const scene = sceneOf([], { ...sheet, id: "foe" });
    run(seatLinked(linking, "mira", "Mira", { ...VITALS, stance }), scene);
    const [mira, foe] = linking.rules.fightersOf(scene);
    expect(attacksOf(scene, foe, mira)[0].chance).toBe(chance);
  });

  test("of a foe that is fallen, blurred and defending gives +4, −4 and a fourth die", () => {
    const scene = tripTable({ ...readyFighter("Foe"), fallen: true, effects: [blur()] });
    scene.table.defending = ["foe"];
    const { stance } = placesIn(trip, scene, () => undefined).find(({ id }) => id === "foe");
    const sheet = readyFighter("Mira");
    const aimWith = (foe) => weaponAim(trip.facing(sheet, foe), sheet.weapons[0]);
    const { target } = aimWith({});
    expect([aimWith(stance), aimWith({ ...stance, prone: false })]).toMatchObject([
      { dice: 4, target },
      { dice: 4, target: target - 4 },
    ]);
  });

  test("hides a linked player who is blurred, and not one who keeps Blur up on another", () => {
    const against = (effect) => {
      const stance = trip.stanceOf({ ...readyWizard("Mira"), effects: [effect] });
      const scene = tripTable(readyFighter("Foe"), { ...VITALS, state: ["Blur"], stance });
      return aimingAt(scene, { fighterId: "foe", targetIds: [scene.table.guests[0].id] }).against;
    };
    expect([against(blur()), against({ ...blur(), onSelf: false })]).toEqual([[["Blur", -4]], []]);
  });
});

describe("a kept spell ends on its subject's phone", () => {
  const wizard = () => {
    const sheet = readyWizard("Odo");
    sheet.abilities.find(({ name }) => name === "Blur").id = "kept";
    return sheet;
  };
  const take = (sheet, parcel) => run(actionFor(trip, arrived(trip, parcel)), sheet);

  test("when a player lets it go", () => {
    const { parcels, keptId } = aimOf(trip, wizard(), castInTrip("kept", { onSelf: false }), 8);
    const friend = readyFighter("Mira");
    take(friend, parcels[0]);
    take(friend, endOf({ id: "another", name: "Blur" }));
    expect(friend.effects).toMatchObject([{ name: "Blur" }]);
    expect([take(friend, endOf({ id: keptId, name: "Blur" })).verdict, friend.effects]).toEqual(["Blur ends", []]);
  });

  test("when the foe that keeps it has gone, and no sooner", () => {
    const [scene, sheet] = [tripTable(wizard()), readyFighter("Mira")];
    run(castAt({ fighterId: "foe", targetIds: [scene.table.guests[0].id] }, "kept"), scene, 8);
    trip.rules.afterStep(scene, copyOf(scene));
    expect([scene.deliveries.length, scene.table.creatures[0].effects.length]).toEqual([1, 1]);
    const before = copyOf(scene);
    scene.table.creatures = [];
    trip.rules.afterStep(scene, before);
    const verdicts = scene.deliveries.map((parcel) => take(sheet, parcel).verdict);
    expect([verdicts.at(-1), sheet.effects]).toEqual(["Blur ends", []]);
  });
});

describe("views", () => {
  test("the order has no figure of a foe's, and a crowd cannot push the party out of it", () => {
    const scene = linkedTo(
      ...Array.from({ length: 200 }, (_, i) => ({ ...creature("Wolf", { DEX: 40 }), id: `w${i}` })),
    );
    const places = copyOf(placesIn(linking, scene, () => ({ now: 1, max: 2 })));
    expect([places.length, places.at(-1).name]).toEqual([150, "Mira"]);
    expect(Object.keys(places[0])).toEqual(["id", "name", "inParty", "stage"]);
  });

  test("the table's rolls leave out what is old, hidden or undone, and every chance", () => {
    const check = { type: "check", name: "Club", total: 7, grade: "success", odds: 0.6 };
    const entry = (id, at, ...facts) => ({ id, at, label: "Club 60%", notes: ["ST 3 left"], facts });
    const log = [
      entry("old", 1, check),
      entry("shown", 5, check, { type: "dealt", amount: 9 }),
      entry("hidden", 6, check, { type: "secret" }),
      entry("undone", 7, check),
      entry("undo", 8, { type: "reversal", step: "undone", undone: true }),
    ];
    expect(rollsIn(log, 2, () => "Troll")).toEqual([
      { id: "shown.0", at: 5, who: "Troll", what: "Club", total: 7, grade: "success", dealt: 9 },
    ]);
  });
});

test("a roll that is called for leaves a linked player's next-roll modifier waiting", () => {
  const sheet = { ...sangor(), nextModifier: 50 };
  const [{ action }] = waysFor(linking, sheet, { type: "check", name: "Listen" });
  expect([run(action, sheet, 60).tone, sheet.nextModifier]).toEqual(["bad", 50]);
});
