import { Refusal } from "../../engine/core/action.ts";
import { type Backup, checkSize, MOST_BYTES, parseBackup, TOO_LARGE } from "./file.ts";
import { holdsJson } from "./json.ts";
import { packedIn, unpack } from "./link.ts";
import { fromBase64, toBase64 } from "./packing.ts";

// Backups and links as they come out of mail and chat: wrapped, quoted, and among other words.

const BEGINS = "(Familiar backup begins)";
const ENDS = "(Familiar backup ends)";
const AGAIN = "Copy or send it again, whole.";

/** A backup with no quote mark to curl and no line to wrap, and no `_` or `-` for a chat to take as styling. */
export function asMessage(backup: string): string {
  const lines = toBase64(backup).replace(/.{1,64}/g, "$&\n");
  return `Paste all of this into Import, in Familiar.\n${BEGINS}\n${lines}${ENDS}\n`;
}

/** Without spaces, quoting, and the unseen marks that let a long word break. */
const squeezed = (text: string) => text.replace(/[\s>\u00ad\u200b]+/g, "");

async function readMessage(text: string): Promise<Backup> {
  const start = text.indexOf(squeezed(BEGINS));
  if (start < 0) throw new Refusal(`This backup has lost its start. ${AGAIN}`);
  const rest = text.slice(start + squeezed(BEGINS).length);
  const unpacked = await fromBase64(/^[A-Za-z\d+/]*/.exec(rest)?.[0] ?? "", MOST_BYTES);
  if ("text" in unpacked) return parseBackup(unpacked.text);
  if (unpacked.fault === "too large") throw new Refusal(TOO_LARGE);
  const how = rest.includes(squeezed(ENDS)) ? "has had letters changed or lost in its middle" : "is cut off";
  throw new Refusal(`This backup ${how}. ${AGAIN}`);
}

/** Reads what was pasted or opened: a backup in either form, or a link. */
export async function readText(text: string): Promise<Backup> {
  checkSize(text.length);
  // A backup's own notes may hold a link.
  if (holdsJson(text)) return parseBackup(text);
  const bare = squeezed(text);
  if (bare.includes(squeezed(BEGINS)) || bare.includes(squeezed(ENDS))) return readMessage(bare);
  const packed = packedIn(bare);
  return packed === undefined ? parseBackup(text) : unpack(packed);
}
