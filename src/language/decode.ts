import { LudError } from "./error.js";
import { Fault } from "./fault.js";
import { figure, LIMITS } from "./limits.js";

/** Bytes 0x80 to 0x9f of Windows-1252. Some Node versions decode that encoding as Latin-1. */
const WINDOWS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

/** The text of a file in UTF-8, in UTF-16 with a byte order mark, or else in Windows-1252. */
export function decode(bytes: Uint8Array): string {
  // No character takes more than three bytes for each UTF-16 unit.
  if (bytes.length > 3 * LIMITS.source) throw tooLong();
  const text = decodeAny(bytes);
  refuseBinary(text);
  return text;
}

/** Like `decode`, without its limit on length. */
export function decodeAny(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    if (marked) return new TextDecoder().decode(bytes);
    return Array.from(bytes, (byte) => WINDOWS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

function tooLong(): LudError {
  return LudError.of(
    new Fault("too-large", `The text is longer than the limit of ${figure(LIMITS.source)} characters.`),
  );
}

function refuseBinary(text: string): void {
  // A stray control character pasted into a description does not make a file binary.
  const controls = text.slice(0, 4096).match(/[^\t-\r -\uffff]/g)?.length ?? 0;
  if (!text.includes("\0") && controls * 20 <= Math.min(text.length, 4096)) return;
  const suggestion = "Save the game as plain text in UTF-8.";
  throw LudError.of(new Fault("binary", "This is binary data, not the text of a game.", { suggestion }));
}

/** The text without a byte order mark, and with line feeds for line ends. Lines and columns stay as they were. */
export function normaliseLines(text: string): string {
  if (typeof text !== "string") {
    const suggestion = "Turn bytes into text with decode().";
    throw LudError.of(new Fault("not-text", "The rules must be given as a string.", { suggestion }));
  }
  if (text.length > LIMITS.source) throw tooLong();
  refuseBinary(text);
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** Turns tabs, no-break spaces and the like into plain spaces, one for one. */
export function normaliseSpaces(text: string): string {
  return text.replace(/[\t\v\f\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]/g, " ");
}
