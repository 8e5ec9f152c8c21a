import { expect, test } from "vitest";
import { FORMAT } from "../../../src/store/record.ts";
import {
  bytesOf,
  checkMessage,
  MOST_MESSAGE_BYTES,
  MOST_PACK_LETTERS,
  MOST_PACKS,
} from "../../../src/table/messages.ts";
import { seatedTable, Table } from "./phones.ts";

const heldBy = ({ window }) => [...window.station.packs.values()].map(({ packed }) => packed);
const from = (phone, content) => ({ format: FORMAT, phone: phone.id, revision: 2e6, content });

test("an offer gets through a lossy link and a restart, and is then not sent again", () => {
  const table = seatedTable(3);
  const [referee, ...players] = table.phones;
  let sent = 0;
  table.network = (_from, to, text) => (text.includes('"type":"pack"') && to !== referee && ++sent <= 3 ? [] : [0]);
  referee.window.station.offer("ours", "first");
  table.run(10_000);
  players[0].restart();
  table.run();
  expect(players.map(heldBy)).toEqual([["first"], ["first"]]);
  const before = sent;
  table.run(20_000);
  expect(sent).toBe(before);
});

test("a newer copy stands, though the older one arrives after it", () => {
  const table = seatedTable(2);
  const [referee, player] = table.phones;
  table.network = (_from, _to, text) => (text.includes('"packed":"first"') ? [5000] : [0]);
  referee.window.station.offer("ours", "first");
  table.run(500);
  referee.window.station.offer("ours", "second");
  table.run(15_000);
  expect(heldBy(player)).toEqual(["second"]);
});

test("a phone has it only once it is let in, and only from the referee", () => {
  const table = new Table(3).run();
  const [referee, player, other] = table.phones;
  referee.window.station.offer("ours", "first");
  table.run();
  expect(heldBy(player)).toEqual([]);
  table.admitAll();
  table.run();
  table.send(other, JSON.stringify(from(other, { type: "pack", id: "theirs", digest: "x", packed: "other" })));
  table.run();
  expect(table.phones.map(heldBy)).toEqual([["first"], ["first"], ["first"]]);
});

test("the size and the number of packs are limited, at both ends", () => {
  const table = seatedTable(2);
  const [referee, player] = table.phones;
  const offerOf = (letters) =>
    from(referee, { type: "pack", id: "a".repeat(64), digest: "x", packed: "a".repeat(letters) });
  expect(() => referee.window.station.offer("big", "a".repeat(MOST_PACK_LETTERS + 1))).toThrow("too large");
  expect(checkMessage(offerOf(MOST_PACK_LETTERS + 1))).toBeUndefined();
  expect(bytesOf(checkMessage(offerOf(MOST_PACK_LETTERS)))).toBeLessThan(MOST_MESSAGE_BYTES - 1000);
  for (let i = 0; i <= MOST_PACKS; i++) referee.window.station.offer(`pack${i}`, `${i}`);
  table.run();
  expect(heldBy(player)).toEqual(["1", "2", "3", "4"]);
});
