import { Refusal } from "../../engine/core/action.ts";

// Finds a backup's JSON among other words, or says what has been done to it.

export const APP = "Familiar";
export const NOT_OURS = "This is not a Familiar backup.";

/** What a decoder puts in place of bytes that it cannot read. */
export const UNDECODED = "\ufffd";

const CURLED = "“”„«»";
const QUOTE = `["${CURLED}]`;
const NAMES_APP = new RegExp(`${QUOTE}app${QUOTE}[\\s>]*:[\\s>]*${QUOTE}${APP}${QUOTE}`);
const SAFE_WAYS = "Send it as a file, or with Copy as text.";
const CUT_OFF = "This backup is cut off. Copy or send it again, whole.";

export const holdsJson = (text: string): boolean => NAMES_APP.test(text);

/** From the brace at `start` to the one that closes it. */
function objectAt(text: string, start: number): string {
  const altered = (at: number, how: string) =>
    new Refusal(`This backup was altered at line ${text.slice(0, at).split("\n").length}: ${how}. ${SAFE_WAYS}`);
  let [depth, quoted] = [0, false];
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"') quoted = !quoted;
    else if (quoted) {
      if (char === "\\" && text.charAt(at + 1) !== "\n") at++;
      else if (char === "\n") {
        // What follows a backup that stops short, such as a signature, has no fields in it.
        if (!text.includes('":', at) && !text.includes("]", at)) break;
        const isCurled = new RegExp(`[${CURLED}][,:]?\\s*$`).test(text.slice(Math.max(0, at - 9), at));
        throw altered(at, isCurled ? "a quote mark was curled" : "a long line was wrapped, or a quote mark lost");
      }
    } else if (CURLED.includes(char)) throw altered(at, "its quote marks were curled");
    else if (char === "{") depth++;
    else if (char === "}" && --depth === 0) return text.slice(start, at + 1);
  }
  throw new Refusal(CUT_OFF);
}

function amongWords(message: string): string {
  // Mail quotes with ">", and indents with spaces that JSON does not know.
  const text = message.replace(/\r\n?/g, "\n").replace(/^(?:>|[^\S\n])+/gm, "");
  const start = text.lastIndexOf("{", text.search(NAMES_APP));
  if (holdsJson(text) && start >= 0) return objectAt(text, start);
  if (`{"app":"${APP}"`.startsWith(text.slice(0, 200).replace(/\s/g, ""))) throw new Refusal(CUT_OFF);
  throw new Refusal(`${NOT_OURS} It may be another app’s, or have lost its start.`);
}

function parsed(json: string): unknown {
  const value = JSON.parse(json);
  if (Object(value).app !== APP) throw new Refusal(`${NOT_OURS} It may be another app’s file.`);
  if (json.includes(UNDECODED)) throw new Refusal("Some letters in this backup cannot be read. Save it as UTF-8.");
  return value;
}

export function jsonIn(text: string): unknown {
  if (!text.trim()) throw new Refusal("This is empty.");
  try {
    return parsed(text.trim());
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  const json = amongWords(text);
  try {
    return parsed(json);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`This backup was edited, and is no longer sound JSON (${(error as Error).message}).`);
  }
}
