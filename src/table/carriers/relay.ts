import mqtt from "mqtt";
import { randomId } from "../../engine/dice/random.ts";
import type { Carrier, Listener } from "./carrier.ts";

const RETRY_MS = 1000;
const CONNECT_MS = 5000;
const KEEPALIVE_SECONDS = 10;

/** MQTT 3.1.1 over a WebSocket, asking the broker to keep nothing. It reconnects by itself. */
export function openRelay(address: string, topic: string, listener: Listener): Carrier {
  const client = mqtt.connect(address, {
    clientId: randomId(),
    keepalive: KEEPALIVE_SECONDS,
    reconnectPeriod: RETRY_MS,
    connectTimeout: CONNECT_MS,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    timerVariant: "native",
  });
  const carrier = {
    isUp: false,
    send(sealed: Uint8Array) {
      if (carrier.isUp) client.publish(topic, sealed as Parameters<typeof client.publish>[1]);
    },
    close() {
      client.end(!carrier.isUp);
      carrier.isUp = false;
    },
  };
  const become = (isUp: boolean) => {
    if (carrier.isUp === isUp) return;
    carrier.isUp = isUp;
    listener.changed(carrier);
  };
  client.on("connect", () => client.subscribe(topic, (error) => become(!error)));
  client.on("close", () => become(false));
  // Every fault ends in `close`, and another try.
  client.on("error", () => {});
  client.on("message", (_, sealed) => listener.heard(sealed, carrier));
  return carrier;
}
