const BURST_SECONDS = 5;
const MOST_LENGTH_BYTES = 4;

interface Limits {
  packetBytes: number;
  packetsPerSecond: number;
  bytesPerSecond: number;
}

/** Gives a function that spends from an allowance which refills with time, and says whether there was enough. */
function allowance(perSecond: number): (amount: number, now: number) => boolean {
  let [left, at] = [perSecond * BURST_SECONDS, 0];
  return (amount, now) => {
    left = Math.min(perSecond * BURST_SECONDS, left + ((now - at) * perSecond) / 1000) - amount;
    at = now;
    return left >= 0;
  };
}

/**
 * Gives a function that follows one connection's bytes, and says whether it is still within the limits. It reads each
 * MQTT packet's stated length, since the broker would gather a packet of 256 MB before it judged it.
 */
export function packetMeter(limits: Limits): (bytes: Uint8Array, now: number) => boolean {
  const [spendPackets, spendBytes] = [allowance(limits.packetsPerSecond), allowance(limits.bytesPerSecond)];
  /** How much of the present packet's header has been read, and how much of its body has not. */
  let [headerRead, length, bodyLeft] = [0, 0, 0];
  return (bytes, now) => {
    let at = bodyLeft;
    while (at < bytes.length) {
      const byte = bytes[at++] as number;
      if (headerRead++ === 0) continue;
      length += (byte & 127) * 128 ** (headerRead - 2);
      if (headerRead > 1 + MOST_LENGTH_BYTES || length > limits.packetBytes) return false;
      if (byte > 127) continue;
      if (!spendPackets(1, now)) return false;
      at += length;
      [headerRead, length] = [0, 0];
    }
    bodyLeft = at - bytes.length;
    return spendBytes(bytes.length, now);
  };
}
