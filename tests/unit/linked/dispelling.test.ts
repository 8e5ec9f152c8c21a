import { describe, expect, test } from "vitest";
import { actionFor } from "../../../src/engine/linked/on-sheet.ts";
import { undoableOn } from "../../../src/engine/magic-world/magic/dispelling.ts";
import { powersOf } from "../../../src/engine/magic-world/magic/powers.ts";
import { effectOf, formOf } from "../../../src/engine/magic-world/magic/spell-effects.ts";
import { linking } from "../../../src/engine/magic-world/referee/linking.ts";
import { agendaOf } from "../../../src/engine/magic-world/referee/scene.ts";
import { beginSpell, releaseSpell } from "../../../src/engine/magic-world/referee/sorcery.ts";
import { creature } from "../magic-world/referee/support.ts";
import { arrived, castBy, havnor, land, linkedTo, run, sangor } from "./support.ts";

const under = (being, ...spells) => ({
  ...being,
  effects: spells.map((spell) => effectOf({ spell, level: 2 }, being, spell)),
});
const left = ({ effects }) => effects.map(({ id }) => id);
const dispel = (casting = {}, ...contests) => castBy(sangor(), "dispel", { level: 2, ...casting }, 30, ...contests);
const take = (sheet, parcel, ...dice) => run(actionFor(linking, arrived(linking, parcel)), sheet, ...dice).verdict;
const powerOf = (being, spell) => powersOf(being).find((power) => power.spell === spell).id;

describe("a Dispel Magic on a player's sheet", () => {
  test.each([
    [["protection"], [50], "Protection 2 ends", []],
    [["protection"], [51], "Protection 2 holds", ["protection"]],
    [["countermagic"], [50], "Countermagic 2 ends", []],
    [[], [], "Nothing to undo", []],
  ])("under %j, with %j rolled: %s", (spells, dice, verdict, after) => {
    const sheet = under(havnor(), ...spells);
    expect([take(sheet, dispel().parcels[0], ...dice), left(sheet)]).toEqual([verdict, after]);
  });

  test("is aimed at one of several by the sheet's owner, and must first pass Countermagic", () => {
    const sheet = under(havnor(), "countermagic", "protection");
    const aims = linking.aimsOf(dispel().parcels[0], sheet);
    expect(aims.map(({ name }) => name)).toEqual(["Countermagic 2", "Protection 2"]);
    expect(take(sheet, aims[1].parcel, 51)).toBe("Turned back on its caster");
    expect([take(sheet, aims[1].parcel, 50, 50), left(sheet)]).toEqual(["Protection 2 ends", ["countermagic"]]);
    expect([take(sheet, aims[1].parcel), left(sheet)]).toEqual(["Nothing to undo", ["countermagic"]]);
  });

  test("does not roll again against a level that its caster has beaten, but does against a higher", () => {
    const taken = (againstLevel, ...dice) =>
      take(under(havnor(), "protection"), dispel({ againstLevel }, 10).parcels[0], ...dice);
    expect([taken(2), taken(1, 90)]).toEqual(["Protection 2 ends", "Protection 2 holds"]);
  });

  test("can come from a foe", () => {
    const caster = { ...sangor(), id: "foe" };
    caster.spells.push({ ...caster.spells[0], id: "dispel" });
    const scene = linkedTo(caster);
    run(beginSpell("foe", { powerId: powerOf(caster, "dispel"), level: 2 }, scene.table.guests[0].id), scene);
    run(releaseSpell("foe"), scene, 30);
    const verdicts = [51, 50].map((roll) => take(under(havnor(), "protection"), scene.deliveries[0], roll));
    expect(verdicts).toEqual(["Protection 2 holds", "Protection 2 ends"]);
  });
});

describe("a player's Dispel Magic on the referee's phone", () => {
  test("ends a foe's spell", () => {
    const scene = linkedTo(under(creature("Wolf"), "protection"));
    expect([land(scene, dispel(), "Wolf", 50).verdict, left(scene.table.creatures[0])]).toEqual([
      "Protection 2 ends",
      [],
    ]);
  });

  test("stops a spell that a foe has begun, which costs it 1 POW", () => {
    const caster = { ...sangor(), id: "foe" };
    const scene = linkedTo(caster);
    run(beginSpell("foe", { powerId: powerOf(caster, "blast"), level: 2 }), scene);
    expect(land(scene, dispel(), "foe", 50).verdict).toBe("Blast 2 is stopped");
    expect([agendaOf(scene.table, "foe").spell, caster.powSpent]).toEqual([undefined, 1]);
  });

  test("banishes a ghost whose POW it beats", () => {
    const scene = linkedTo(creature("Ghost", { POW: 8 }));
    expect(land(scene, dispel(), "Ghost", 21).verdict).toBe("Ghost holds");
    expect(land(scene, dispel(), "Ghost", 20, 7).verdict).toBe("Banished for 7 days");
  });
});

test("Dismiss finds only an elemental of its own element", () => {
  const elementals = ["sylph", "salamander"].map((element) => ({ id: element, element, level: 1 }));
  const sheet = { ...under(havnor(), "protection"), elementals };
  const [parcel] = castBy(sangor(), "salamander", { form: 1 }, 30).parcels;
  expect(take(sheet, parcel, 50)).toBe("The salamander departs");
});

test("a Dispel Magic at a spell on the caster's own sheet goes to nobody", () => {
  const sheet = under(sangor(), "protection");
  expect(castBy(sheet, "dispel", { aimedAt: "protection" }, 30, 10)).toEqual({ parcels: [] });
});

describe("taking down Wards", () => {
  const takeDown = formOf({ spell: "wards", form: 1, level: 1 });

  test("can be aimed at nothing but Wards", () => {
    const sheet = { ...under(sangor(), "enhance", "wards"), elementals: [{ id: "it", element: "sylph", level: 1 }] };
    expect(undoableOn(sheet, takeDown).map(({ id }) => id)).toEqual(["wards"]);
  });

  test("goes to no other phone", () => {
    expect(castBy(sangor(), "wards", { form: 1 }, 30)).toEqual({ parcels: [] });
  });
});

test("a Protection that has beaten the Countermagic that its caster was told of does not meet it again", () => {
  const [parcel] = castBy(sangor(), "protection", { level: 2, targetCountermagic: 2 }, 30, 10).parcels;
  expect(take(under(havnor(), "countermagic"), parcel)).toBe("Takes hold");
});

describe("the POW gain roll for a spell at a foe", () => {
  const earns = (foe, aim, ...contests) => {
    const scene = linkedTo(foe);
    land(scene, aim, foe.id, ...contests);
    return scene.deliveries.some(({ detail }) => detail.powGain);
  };
  const wolf = (...spells) => under(creature("Wolf"), ...spells);
  const blast = (sheet = sangor()) => castBy(sheet, "blast", {}, 30, 3);

  test.each([
    ["a Dispel that wins", wolf("protection"), dispel(), [50], true],
    ["a Dispel that loses", wolf("protection"), dispel(), [51], false],
    ["a Dispel with nothing to undo", wolf(), dispel(), [], false],
    ["a Blast that lands", wolf(), blast(), [], true],
    ["a Blast that is turned back", wolf("countermagic"), blast(), [99], false],
    ["a Blast at one immune", { ...wolf(), traits: ["magicImmune"] }, blast(), [], false],
    ["a Blast by one who has earned it already", wolf(), blast({ ...sangor(), powGainEarned: true }), [], false],
    ["a spell that is not marked for it", wolf(), castBy(sangor(), "protection", { onSelf: false }, 30), [], false],
  ])("%s", (_, foe, aim, contests, expected) => {
    expect(earns(foe, aim, ...contests)).toBe(expected);
  });
});
