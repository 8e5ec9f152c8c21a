import { Inflate, strFromU8, strToU8, zlibSync } from "fflate";

// Text compressed with zlib and written in base64. `CompressionStream` would do, but iOS has it only from 16.4.

const ZLIB_HEADER_BYTES = 2;
/** Deflate swells at most a thousandfold, so a limit is never passed by more than a few megabytes. */
const BYTES_AT_A_TIME = 4096;

export const toBase64 = (text: string): string => btoa(strFromU8(zlibSync(new TextEncoder().encode(text)), true));

/** The Adler-32 sum that ends a zlib stream, a letter for each byte. fflate writes it, but does not check it. */
function checksum(chunks: readonly Uint8Array[]): string {
  let [low, high] = [1, 0];
  for (const chunk of chunks) {
    for (const byte of chunk) {
      low = (low + byte) % 65521;
      high = (high + low) % 65521;
    }
  }
  return String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
}

export type Unpacked = { text: string } | { fault: "damaged" | "too large" };

/** A stream knows its own end, so any letters after it, such as a signature's, make no difference. */
export async function fromBase64(letters: string, mostBytes: number): Promise<Unpacked> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk as Uint8Array<ArrayBuffer>);
    size += chunk.length;
  });
  try {
    const binary = atob(letters.padEnd(Math.ceil(letters.length / 4) * 4, "A"));
    for (let at = ZLIB_HEADER_BYTES; at < binary.length; at += BYTES_AT_A_TIME) {
      inflater.push(strToU8(binary.slice(at, at + BYTES_AT_A_TIME), true));
      if (size > mostBytes) return { fault: "too large" };
    }
    if (!binary.includes(checksum(chunks))) return { fault: "damaged" };
  } catch {
    return { fault: "damaged" };
  }
  return { text: await new Blob(chunks).text() };
}
