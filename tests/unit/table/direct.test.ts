import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { KEPT_APART, offerDirect, replyDirect } from "../../../src/table/carriers/direct.ts";

const listener = { heard() {}, changed() {} };
const SDP = "a=candidate";
const LONG_AFTER_MS = 60_000;

/** A browser's end of a link, whose channel opens when the test says so. */
function fakeConnection() {
  const channel = Object.assign(new EventTarget(), { readyState: "connecting" });
  const connection = Object.assign(new EventTarget(), {
    localDescription: { sdp: SDP },
    createDataChannel: () => channel,
    setLocalDescription: async () => connection.dispatchEvent(new Event("icecandidate")),
    setRemoteDescription: async () => {},
    close: vi.fn(),
    open() {
      [channel.readyState, connection.iceConnectionState] = ["open", "connected"];
      channel.dispatchEvent(new Event("open"));
    },
  });
  vi.stubGlobal("RTCPeerConnection", new Proxy(class {}, { construct: () => connection }));
  return connection;
}

async function outcomeOf(accepting) {
  const outcome = accepting.then(
    () => "linked",
    ({ message }) => message,
  );
  await vi.advanceTimersByTimeAsync(LONG_AFTER_MS);
  return outcome;
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ["while the reply is being taken in", (open) => open()],
  ["a second later", (open) => void setTimeout(open, 1000)],
])("a channel that opens %s links the phones, and stays open", async (_, when) => {
  const connection = fakeConnection();
  connection.setRemoteDescription = async () => when(connection.open);
  const { offer, carrier, accept } = await offerDirect(listener);
  expect(await outcomeOf(accept({ id: offer.id, sdp: SDP }))).toBe("linked");
  expect(carrier.isUp).toBe(true);
  expect(connection.close).not.toHaveBeenCalled();
});

test("a channel that never opens is given up, with the likely cause", async () => {
  const connection = fakeConnection();
  const { offer, accept } = await offerDirect(listener);
  expect(await outcomeOf(accept({ id: offer.id, sdp: SDP }))).toBe(KEPT_APART);
  expect(connection.close).toHaveBeenCalled();
});

test("the phone that replies hears when its own channel opens, and not before", async () => {
  const connection = fakeConnection();
  const { opened } = await replyDirect({ id: "offer", sdp: SDP }, listener);
  const heard = vi.fn();
  opened.then(heard);
  await vi.advanceTimersByTimeAsync(LONG_AFTER_MS);
  expect(heard).not.toHaveBeenCalled();
  connection.open();
  await vi.advanceTimersByTimeAsync(0);
  expect(heard).toHaveBeenCalled();
});
