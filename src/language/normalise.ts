import { LudError } from "./error.js";
import { Fault } from "./fault.js";
import { figure, LIMITS } from "./limits.js";

/** The text without a byte order mark, and with line feeds for line ends. Lines and columns stay as they were. */
export function normaliseLines(text: string): string {
  if (typeof text !== "string") {
    const suggestion = "Turn bytes into text with decode().";
    throw LudError.of(new Fault("not-text", "The rules must be given as a string.", { suggestion }));
  }
  if (text.length > LIMITS.source)
    throw LudError.of(
      new Fault("too-large", `The text is longer than the limit of ${figure(LIMITS.source)} characters.`),
    );
  if (text.includes("\0")) {
    const suggestion = "Save the game as plain text in UTF-8.";
    throw LudError.of(new Fault("binary", "This is binary data, not the text of a game.", { suggestion }));
  }
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** Turns tabs, no-break spaces and the like into plain spaces, one for one. */
export function normaliseSpaces(text: string): string {
  return text.replace(/[\t\v\f\u00a0\u2000-\u200b\u2028\u2029\u202f\u3000\ufeff]/g, " ");
}
