import { Refusal } from "../../engine/action/action.ts";
import type { StoredRecord } from "../record.ts";
import { type Backup, backupText, parseBackup } from "./file.ts";

// One sheet without its log, as a backup that is deflated and then written in the letters that an address allows.

const MOST_UNPACKED_BYTES = 2 ** 20;
const TOO_LARGE = "This sheet is over 1 MB, too large for a link or QR code. Send it as a file.";

export async function pack(record: StoredRecord): Promise<string> {
  const text = new Blob([backupText([{ ...record, log: [] }], [], 0)]);
  if (text.size > MOST_UNPACKED_BYTES) throw new Refusal(TOO_LARGE);
  const bytes = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Stops as soon as the limit is passed, however far the rest would swell. */
async function inflated(packed: string): Promise<string> {
  if (packed.length > 2 * MOST_UNPACKED_BYTES) throw new Refusal(TOO_LARGE);
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.length;
    if (size > MOST_UNPACKED_BYTES) throw new Refusal(TOO_LARGE);
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

export async function unpack(packed: string): Promise<Backup> {
  const text = await inflated(packed).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal("This link or code is cut off or damaged. Ask for it again.");
  });
  return parseBackup(text);
}

export const linkTo = (packed: string, address: string): string =>
  `${address.replace(/[?#].*/, "")}#/receive/${packed}`;

/** Reads what was pasted or opened: a backup, or a link among any other words. */
export function readText(text: string): Promise<Backup> {
  const packed = !text.trimStart().startsWith("{") && /#\/receive\/([\w-]*)/.exec(text);
  return packed ? unpack(packed[1] ?? "") : parseBackup(text);
}
