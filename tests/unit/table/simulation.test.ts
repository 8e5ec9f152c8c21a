import { expect, test } from "vitest";
import { Refusal } from "../../../src/engine/core/action.ts";
import { answerTo, outboxOf } from "../../../src/store/post.ts";
import { seatedTable, Window } from "./phones.ts";

const SEEDS = Number(process.env.SEEDS ?? 12);
const TURNS = 400;

function randomFrom(seed) {
  let state = seed * 0x9e3779b9;
  return (below) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below;
  };
}

/** Every coin and item that is stored: on a sheet, or in an outbox while the other sheet does not hold it. */
function stock({ phones }) {
  const isOnItsWay = ({ id, to, goods }) => {
    const answer = answerTo(phones.find(({ address }) => address === to).disk, id.replace("~", ""));
    return goods && (!answer || answer.refused !== undefined);
  };
  const travelling = phones.flatMap(({ disk }) => outboxOf(disk).filter(isOnItsWay));
  const places = [...phones.map(({ state }) => state), ...travelling.map(({ body }) => body)];
  return {
    coins: places.reduce((sum, { coins }) => sum + coins, 0),
    items: places.flatMap(({ items }) => items.map(({ id }) => id)).sort(),
  };
}

function play(seed, tally) {
  const random = randomFrom(seed);
  const pick = (list) => list[random(list.length)];
  const table = seatedTable(6);
  const start = stock(table);
  const cut = new Set();
  const blows = [];
  const delay = () => (random(20) === 0 ? random(60_000) : random(800));
  table.network = (from, to) =>
    cut.has(from) !== cut.has(to) || random(5) === 0 ? [] : random(5) === 0 ? [delay(), delay()] : [delay()];

  const gift = (window, to) => {
    const { coins, items } = window.shown.state;
    window.give(to, {
      coins: random(coins + 1),
      items: items.filter(() => random(3) === 0),
      unwanted: random(5) === 0,
    });
  };
  const blow = (window, to) => {
    const name = `blow${blows.length}`;
    blows.push({
      name,
      from: window.phone,
      slip: window.send(to, { type: "blow", blow: name, asks: random(2) === 0 }),
    });
  };
  const undo = (window) => window.reverse("undo");
  const choose = (window) => window.choose();
  const mishaps = [
    ({ phone }) => phone.restart(),
    ({ phone }) => cut.delete(phone) || cut.add(phone),
    ({ phone }) => phone.windows.splice(1, 1, new Window(phone)),
    ({ phone }) => {
      phone.skew -= random(100_000);
    },
  ];
  const moves = [gift, gift, blow, blow, undo, undo, choose, choose, (window) => window.reverse("redo")];

  for (let turn = 0; turn < TURNS; turn++) {
    const phone = pick(table.phones);
    try {
      const other = pick(table.phones.filter((each) => each !== phone));
      pick(random(10) === 0 ? mishaps : moves)(pick(phone.windows), other.address);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    table.now += random(400);
    table.deliver();
    for (const window of table.phones.flatMap(({ windows }) => windows)) {
      const luck = random(4);
      if (luck < 2) window.save();
      if (luck === 2) window.refresh();
      window.station.flush(window.phone.now);
    }
    const now = stock(table);
    if (JSON.stringify(now) !== JSON.stringify(start)) expect(now, `turn ${turn}`).toEqual(start);
  }

  table.network = () => [0];
  for (let i = 0; i < 15 || table.flight.some(({ at }) => at > table.now); i++) {
    table.run(1000);
    for (const { window } of table.phones) while (window.desk.waiting.length > 0) window.choose();
  }
  table.run();

  expect(table.phones.flatMap(({ disk }) => outboxOf(disk))).toEqual([]);
  expect(stock(table)).toEqual(start);
  for (const { name, from, slip } of blows) {
    const to = table.phones.find(({ address }) => address === slip.to);
    const answer = answerTo(to.disk, slip.id);
    const times = table.phones.flatMap(({ state }) => state.marks).filter((mark) => mark.blow === name).length;
    const isTaken = !!answer && answer.refused === undefined;
    // Only one that waited for a choice can have been undone by its receiver.
    if (isTaken && slip.body.asks) expect(times, name).toBeLessThanOrEqual(1);
    else expect(times, name).toBe(isTaken ? 1 : 0);
    if (from.disk.undo.some(({ sent }) => sent?.some(({ id }) => id === slip.id))) expect(isTaken, name).toBe(true);
  }
  for (const { id, state, disk } of table.phones) {
    const others = table.phones.filter((each) => each.id !== id);
    for (const { window } of others) expect(window.station.peers.get(id).published.view.coins).toBe(state.coins);
    for (const { verdict = "" } of disk.log) tally.add(verdict.replace(/ (for|reach) .*/, ""));
  }
}

test("six phones conserve every coin and item, and take each slip once", { timeout: SEEDS * 10_000 }, () => {
  const verdicts = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    try {
      play(seed, verdicts);
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
  // The seeds reach every way in which a slip can end.
  expect([...verdicts]).toEqual(
    expect.arrayContaining(["Asked back", "Came back", "Not undone", "Undone", "Not done"]),
  );
});
