import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededPlay } from "../fantasy-trip/support.ts";
import { anyCharacter as anyMagicWorld } from "../magic-world/support.ts";
import { act, disk, fillStorage, newDevice, openWindow, sangor, wound } from "./support.ts";

const GAMES = { "magic-world": anyMagicWorld, "fantasy-trip": fc.nat().map((seed) => seededPlay(seed).state) };
const anyText = fc.oneof(fc.string({ unit: "binary" }), fc.constant('"\\ \n\t\u2028 \ufffd \ud800 #/receive/x'));
const recordsIn = (text) => JSON.parse(text).records;

async function backedUp(...states) {
  const window = await openWindow();
  const sessions = [];
  for (const state of states.length > 0 ? states : [sangor()]) sessions.push(await window.create(state));
  return { window, session: sessions[0], text: (await window.exportEverything()).text };
}

describe.each(Object.entries(GAMES))("%s", (game, anyCharacter) => {
  const anyNamed = fc.tuple(anyCharacter, anyText).map(([state, name]) => ({ ...state, name, notes: name }));

  test("export then import is the identity, logs included", async () => {
    const roundTrip = async (state, entries) => {
      newDevice();
      const from = await openWindow();
      const session = await from.create(state, await from.loadKind(game));
      const labels = Array.from({ length: entries }, (_, i) => `${i} ${state.name}`);
      for (const label of labels) session.commit({ outcome: { label }, changes: [] });
      const { text } = await from.exportEverything();

      newDevice();
      await (await openWindow()).importText(await new Blob([text]).text());
      const to = await openWindow();
      const arrived = await to.openById(session.id);
      expect(arrived.state).toEqual(state);
      expect((await to.readWholeLog(arrived.latest.peek())).map(({ label }) => label)).toEqual(labels);
      expect(recordsIn((await to.exportEverything()).text)).toEqual(recordsIn(text));
    };
    await fc.assert(fc.asyncProperty(anyNamed, fc.nat(130), roundTrip), { numRuns: 20 });
  });

  test("a link, and its QR codes in any order, carry the whole sheet", async () => {
    const window = await openWindow();
    const kind = await window.loadKind(game);
    const roundTrip = async (state) => {
      const packed = window.pack(window.newRecord(kind, "id", state, 1));
      const message = `Here she is: ${window.linkTo(packed, "https://example.org/?a#/characters")}. Have fun!`;
      expect((await window.readText(message)).records[0].record.state).toEqual(state);

      const gather = window.codeGatherer();
      const [first, ...rest] = window.splitIntoCodes(packed);
      for (const code of [...rest.toReversed(), ...rest]) expect(gather(code).packed).toBeUndefined();
      expect(gather(window.splitIntoCodes("x".repeat(packed.length))[0]).have).toBe(1);
      expect(gather(first).packed).toBe(packed);
    };
    await fc.assert(fc.asyncProperty(anyNamed, roundTrip), { numRuns: 20 });
  });

  test("replacing is one step, whatever the two sheets", async () => {
    const window = await openWindow();
    const kind = await window.loadKind(game);
    const replace = async (mine, theirs) => {
      const session = await window.create(mine, kind);
      await window.importText(window.backupText([window.newRecord(kind, session.id, theirs, 1)]), "replace");
      expect(session.state).toEqual(theirs);
      await window.undoOrRedo(session, "undo");
      expect(session.state).toEqual(mine);
    };
    await fc.assert(fc.asyncProperty(anyCharacter, anyCharacter, replace), { numRuns: 15 });
  });
});

describe("reading", () => {
  test.each([
    ["a byte order mark", (text) => `\ufeff${text}`],
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["old Mac line ends", (text) => text.replaceAll("\n", "\r")],
    ["tabs", (text) => JSON.stringify(JSON.parse(text), null, "\t")],
    ["one line", (text) => JSON.stringify(JSON.parse(text))],
    ["non-breaking indents", (text) => text.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length))],
    ["blank lines around it", (text) => `\n\n  ${text}\n\n`],
  ])("%s makes no difference", async (_, resave) => {
    const { window, text } = await backedUp();
    expect(await window.readText(resave(text))).toEqual(await window.readText(text));
  });

  test.each([
    ["nothing", () => " \n", /empty/],
    ["half a file", (text) => text.slice(0, text.length / 2), /cut off/],
    ["the first few letters", (text) => text.slice(0, 7), /cut off/],
    ["the second half", (text) => text.slice(text.length / 2), /lost its start/],
    ["another app's JSON", () => '{"app":"Other","records":[]}', /another app/],
    ["a picture", () => "\ufffdPNG\r\n\u001a\n\0\0", /not a Familiar backup/],
    ["null", () => "null", /not a Familiar backup/],
    ["an old encoding", (text) => text.replace("Sangor", "S\ufffdngor"), /UTF-8/],
    ["a newer format", (text) => text.replace('"format": ', '"format": 9'), /newer format/],
    ["a game of a newer release", (text) => text.replace('"magic-world"', '"runes"'), /Sangor.*newer release/],
    ["a damaged sheet", (text) => text.replace('"age": ', '"age": -'), /Sangor.*damaged \(at age\)/],
    ["no records", () => '{"app":"Familiar","format":1,"records":[]}', /holds nothing/],
    ["a flood of rubbish", () => `{"app":"Familiar","format":1,"records":[${"0,".repeat(1e6)}0]}`, /more than 1000/],
    ["too much", () => "x".repeat(2 ** 27 + 1), /at most 128 MB/],
    ["a link cut short", () => "https://example.org/#/receive/eJyrVkosKFCy", /cut off/],
    ["a link that swells", () => `#/receive/${deflateSync(Buffer.alloc(2e7)).toString("base64url")}`, /over 1 MB/],
  ])("%s is refused by name", async (_, spoil, cause) => {
    const { window, text } = await backedUp();
    await expect(window.readText(spoil(text))).rejects.toMatchObject({
      name: "Refusal",
      message: expect.stringMatching(cause),
    });
  });

  test("mangled files and links give a named refusal or sound records", async () => {
    const { window, session } = await backedUp();
    wound(session);
    const file = (await window.exportEverything()).text;
    const link = window.linkTo(window.pack(session.latest.peek()), "https://example.org/");

    const splice = fc.tuple(
      fc.constantFrom(file, link),
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.nat(9),
      anyText,
    );
    const spliced = splice.map(([text, at, cut, put]) => {
      const start = Math.floor(at * text.length);
      return text.slice(0, start) + put + text.slice(start + cut);
    });
    const keys = [...new Set(file.match(/(?<=")\w+(?=":)/g))];
    const retyped = fc
      .tuple(fc.oneof(fc.constantFrom(...keys), fc.constantFrom(...keys.slice(0, 8), "log")), fc.jsonValue())
      .map(([key, value]) => JSON.stringify(JSON.parse(file), (name, old) => (name === key ? value : old)));

    const seen = new Set();
    const check = async (text) => {
      const read = await window.readText(text).catch((error) => error);
      seen.add(read.name ?? "Backup");
      for (const { kind, record } of read.records ?? []) {
        await window.checkRecord(record);
        expect(kind.summary(record.state).name).toBeTypeOf("string");
      }
    };
    await fc.assert(fc.asyncProperty(fc.oneof(spliced, retyped), check), { numRuns: 1000 });
    expect([...seen].sort()).toEqual(["Backup", "Refusal"]);
  });

  test("one damaged sheet is named, and does not hold up the rest", async () => {
    const { window, text } = await backedUp(sangor(), sangor());
    const { records, faults } = await window.readText(text.replace('"age": ', '"age": -'));
    expect([records.length, faults]).toEqual([1, [expect.stringMatching(/^Sangor.*damaged/)]]);
  });

  test.each(["a/b", "", "dice-pad"])("the id %j, which cannot be a character's, is changed", async (id) => {
    const { window, session, text } = await backedUp();
    expect((await window.readText(text.replace(session.id, id))).records[0].record.id).toMatch(/^\w{14}$/);
  });

  test.each(["https://example.org/", "Familiar 3/2 abc xyz", "Familiar 0/2 abc xyz"])("%s is no code", async (text) => {
    expect((await openWindow()).codeGatherer()(text)).toBeUndefined();
  });
});

describe("importing", () => {
  test("by default nothing is overwritten, and nothing is doubled", async () => {
    const { window, session, text } = await backedUp(sangor(), sangor());
    wound(session);
    await window.importText(text);
    const found = (await window.readRoster()).records.map(({ record: { state } }) => `${state.name} ${state.damage}`);
    expect(found.sort()).toEqual([`${sangor().name} (imported) 0`, `${sangor().name} 0`, `${sangor().name} 1`]);
  });

  test("a record that mentions another follows it to its new id", async () => {
    const { window, session } = await backedUp();
    await window.create({ ...sangor(), name: "Friend", notes: session.id });
    await window.importText((await window.exportEverything()).text, "both");
    const records = (await window.readRoster()).records.map(({ record }) => record);
    const named = (name) => records.find(({ state }) => state.name === name);
    expect(named("Friend (imported)").state.notes).toBe(named(`${sangor().name} (imported)`).id);
    expect(named("Friend").state.notes).toBe(session.id);
  });

  test("replacing brings in the log entries that are new, and restores a deleted character", async () => {
    const { window, session, text: early } = await backedUp();
    wound(session, "Elsewhere");
    const { text: late } = await window.exportEverything();
    newDevice();
    const other = await openWindow();
    await other.importText(early);
    const here = await other.openById(session.id);
    act(here, "Here", (it) => it.age++);
    here.request({ type: "delete" });
    for (const _ of ["once", "again"]) await other.importText(late, "replace");
    expect(here.latest.peek()).toMatchObject({ deletedAt: undefined, state: session.state });
    expect(here.latest.peek().log.map(({ label }) => label)).toEqual(["Elsewhere", "Here", "Replaced by an import"]);
  });

  test("a damaged record in the way is set aside, and a newer release's is left alone", async () => {
    const { session, text } = await backedUp();
    for (const [stored, keptInPlace] of [
      ["rubbish", false],
      [{ format: 99 }, true],
    ]) {
      newDevice();
      await disk.set(`record:${session.id}`, stored);
      const window = await openWindow();
      await window.importText(text);
      const { records, unreadable } = await window.readRoster();
      expect([records.length, unreadable[0].stored, unreadable[0].id === session.id]).toEqual([1, stored, keptInPlace]);
    }
  });

  test("with storage full, nothing is added or replaced", async () => {
    const { window, session, text } = await backedUp(sangor(), sangor());
    wound(session);
    const plan = await window.planImport(await window.readText(text));
    const before = await disk.all();
    fillStorage();
    const arrivals = plan.map((each) => ({ ...each, decision: each.same ? "both" : "replace" }));
    await expect(window.carryOutImport(arrivals)).rejects.toThrow(/Quota/);
    expect([session.state.damage, await disk.all()]).toEqual([1, before]);
  });
});

test("a backup that would be too large to import gives up its oldest log entries", async () => {
  const { window, session } = await backedUp();
  for (let i = 0; i < 40; i++) wound(session, `${i}`);
  const record = session.latest.peek();
  const roomFor15 = window.fitted([{ ...record, log: record.log.slice(-15) }], []).text.length;
  const { text: fitted } = window.fitted([record], [], roomFor15);
  expect(recordsIn(fitted)[0]).toMatchObject({
    state: session.state,
    logLeftOut: 30,
    log: { length: 10, 9: { label: "39" } },
  });
});
