import { once } from "node:events";
import mqtt from "mqtt";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { packetMeter } from "../../../src/cli/packets.ts";
import { LIMITS } from "../../../src/cli/relay.ts";
import { openRelay } from "../../../src/table/carriers/relay.ts";
import { MOST_MESSAGE_BYTES } from "../../../src/table/messages.ts";
import { topicOf } from "../../../src/table/seal.ts";
import { BROKERS, lacksMosquitto, startAedes } from "../../e2e/support/brokers.ts";

vi.setConfig({ testTimeout: 30_000 });
const until = (check) => vi.waitUntil(check, { timeout: 20_000, interval: 10 });
const [OURS, THEIRS] = [topicOf("ours"), topicOf("theirs")];

async function started(start, options?) {
  const broker = await start(options);
  onTestFinished(broker.stop);
  return broker;
}

async function phone({ url }, topic = OURS) {
  const heard = [];
  const carrier = openRelay(url, topic, { heard: (bytes) => heard.push(bytes.length), changed() {} });
  onTestFinished(carrier.close);
  await until(() => carrier.isUp);
  return Object.assign(carrier, { heard });
}

describe.each(Object.entries(BROKERS))("over %s", (name, start) => {
  const skip = name === "Mosquitto" && lacksMosquitto;

  test("the largest message reaches its own table alone", { skip }, async () => {
    const broker = await started(start);
    const [one, two, stranger] = await Promise.all([phone(broker), phone(broker), phone(broker, THEIRS)]);
    one.send(Buffer.alloc(MOST_MESSAGE_BYTES));
    await until(() => two.heard.length);
    stranger.send(Buffer.alloc(1));
    await until(() => stranger.heard.length);
    expect([two.heard, stranger.heard]).toEqual([[MOST_MESSAGE_BYTES], [1]]);
  });

  test("a phone finds a dead relay, and its return, by itself", { skip }, async () => {
    const broker = await started(start);
    const one = await phone(broker);
    await broker.stop();
    await until(() => !one.isUp);
    one.send(Buffer.alloc(1));
    await started(start, { port: broker.port });
    await until(() => one.isUp);
    one.send(Buffer.alloc(2));
    await until(() => one.heard.length);
    expect(one.heard).toEqual([2]);
  });
});

describe("the embedded relay", () => {
  async function client({ url }, options?) {
    const connected = await mqtt.connectAsync(url, { reconnectPeriod: 0, ...options }, false);
    onTestFinished(() => void connected.end(true));
    return connected;
  }

  test.each(["#", "familiar/#", "familiar/+", "$SYS/#", "chat", THEIRS])(
    "lets no table's phone listen to %s",
    async (topic) => {
      const listener = await client(await started(startAedes));
      await listener.subscribeAsync(OURS);
      await expect(listener.subscribeAsync(topic)).rejects.toThrow(/Subscribe error/);
    },
  );

  test.each([
    ["to another table", THEIRS, 1, {}],
    ["to be kept", OURS, 1, { retain: true }],
    ["to be queued", OURS, 1, { qos: 1 }],
    ["that is too large", OURS, LIMITS.packetBytes, {}],
  ])("hangs up on a message %s, and passes it to nobody", async (_, topic, size, options) => {
    const broker = await started(startAedes);
    const [witness, sender] = await Promise.all([phone(broker, topic), client(broker)]);
    await sender.subscribeAsync(OURS);
    sender.publish(topic, Buffer.alloc(size), options, () => {});
    await until(() => !sender.connected);
    witness.send(Buffer.alloc(2));
    await until(() => witness.heard.length);
    expect(witness.heard).toEqual([2]);
  });

  test.each([{ clean: false, clientId: "a" }, { will: { topic: OURS, payload: "x" } }])(
    "keeps nothing for %j",
    async (options) => {
      await expect(client(await started(startAedes), options)).rejects.toThrow();
    },
  );

  test("hangs up on a phone that sends too often", async () => {
    const sender = await client(await started(startAedes));
    await sender.subscribeAsync(OURS);
    sender.on("error", () => {});
    for (let i = 0; i < 10 * LIMITS.packetsPerSecond; i++) sender.publish(OURS, "x");
    await until(() => !sender.connected);
  });

  test("limits connections, in all and to a table, and frees a place when one ends", async () => {
    const broker = await started(startAedes, { limits: { connections: 2, connectionsPerTable: 1 } });
    const [first, second] = [await phone(broker), await client(broker)];
    await expect(second.subscribeAsync(OURS)).rejects.toThrow();
    expect(`${await once(new WebSocket(broker.url), "error")}`).toContain("503");
    first.close();
    expect((await phone(broker)).isUp).toBe(true);
  });

  test("judges a packet by its stated length, however it is split", () => {
    const meter = packetMeter(LIMITS);
    expect(
      [[0x30], [0x82], [0x01], Array(129).fill(255), [255, 0xc0, 0]].map((bytes) => meter(bytes, 0)),
    ).not.toContain(false);
    expect([[0x30, 0xff], [0xff], [0x7f]].map((bytes) => meter(bytes, 0)).at(-1)).toBe(false);
  });
});
