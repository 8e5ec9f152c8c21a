import { bytesToHex, randomBytes } from "@noble/ciphers/utils.js";
import * as v from "valibot";
import { Refusal } from "../engine/core/action.ts";
import { Id, upTo } from "./messages.ts";
import { readNote, writeNote } from "./note.ts";

const NOT_A_RELAY = "A relay’s address looks like wss://example.org/mqtt.";

/** A relay's address as people type it. On an HTTPS page a browser allows only `wss:`. */
export function relayAddress(typed: string, isSecure: boolean): string {
  const text = typed.trim().replace(/^http/i, "ws");
  let url: URL;
  try {
    url = new URL(text.includes("://") ? text : `${isSecure ? "wss" : "ws"}://${text}`);
  } catch {
    throw new Refusal(NOT_A_RELAY);
  }
  if (!/^wss?:$/.test(url.protocol) || url.hash || url.href.length > 300 || /\s/.test(text)) {
    throw new Refusal(NOT_A_RELAY);
  }
  const isOwnMachine = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url.hostname);
  if (isSecure && url.protocol === "ws:" && !isOwnMachine) {
    throw new Refusal("Familiar was opened over https://, so it can use only a wss:// relay.");
  }
  return url.href;
}

export const InviteSchema = v.object({
  /** The id of the kind of character that can be seated. */
  game: Id,
  /** The referee's phone. */
  referee: Id,
  /** 256 bits, in hex. */
  key: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  relay: v.optional(v.pipe(upTo(300), v.regex(/^wss?:\/\//), v.url())),
});

/** One half of pairing two phones directly. */
const PairingSchema = v.object({ id: Id, sdp: upTo(8000) });

const OfferedSchema = v.object({ ...InviteSchema.entries, offer: v.optional(PairingSchema) });

export type Invite = v.InferOutput<typeof InviteSchema>;
export type Pairing = v.InferOutput<typeof PairingSchema>;
export type Offered = v.InferOutput<typeof OfferedSchema>;

export const newInvite = (table: Omit<Invite, "key">): Invite => ({ ...table, key: bytesToHex(randomBytes(32)) });

export const writeInvite = (invite: Offered): string => writeNote("join", invite);
export const readInvite = (text: string): Promise<Offered> => readNote("join", OfferedSchema, text);

export const writeReply = (reply: Pairing): string => writeNote("reply", reply);
export const readReply = (text: string): Promise<Pairing> => readNote("reply", PairingSchema, text);
