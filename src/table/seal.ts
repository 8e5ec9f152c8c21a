import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { bytesToHex, hexToBytes, managedNonce } from "@noble/ciphers/utils.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { checkMessage, type Message, MOST_MESSAGE_BYTES } from "./messages.ts";

// `crypto.subtle` is missing on plain http://, which is how a table on a LAN is served.

const encoded = (text: string) => new TextEncoder().encode(text);
const hashOf = (text: string) => bytesToHex(sha256(encoded(text)));

/** All that a relay learns of a table. */
export const topicOf = (key: string): string => `familiar/${hashOf(`topic ${key}`).slice(0, 32)}`;

export const digestOf = (text: string): string => hashOf(text).slice(0, 12);

const cipherOf = (key: string) => managedNonce(xchacha20poly1305)(hexToBytes(key));

export const seal = (key: string, message: Message): Uint8Array =>
  cipherOf(key).encrypt(encoded(JSON.stringify(message)));

/** Undefined for anything oversized, sealed with another key, altered or malformed. */
export function unseal(key: string, sealed: Uint8Array): Message | undefined {
  if (sealed.length > MOST_MESSAGE_BYTES) return undefined;
  try {
    return checkMessage(JSON.parse(new TextDecoder().decode(cipherOf(key).decrypt(sealed))));
  } catch {
    return undefined;
  }
}
