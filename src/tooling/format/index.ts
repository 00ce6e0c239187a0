/** The formatter of `.lud` text as it is written, with its comments, options and defines. It loads no compiler. */
import { Fault, LudError, normaliseLines, outline } from "../../language/index.js";
import { hasSameRules } from "../same-rules.js";
import { layOut } from "./layout.js";
import { piecesOf } from "./pieces.js";

/** Keeps a byte order mark, and the kind of line end. Throws `LudError`, as for brackets that do not match. */
export function formatText(text: string): string {
  // Indentation is the best clue to where a bracket is missing, so such a text must keep its own.
  outline(text, { asLudii: true });
  const plain = normaliseLines(text);
  const formatted = layOut(piecesOf(plain));
  if (formatted !== plain && !hasSameRules(plain, formatted)) {
    const suggestion = "Look for white space that a define or an option pastes into a word or a string.";
    throw LudError.of(new Fault("cannot-format", "Formatting would change these rules.", { suggestion }));
  }
  const lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? "\n";
  return (text.startsWith("\ufeff") ? "\ufeff" : "") + formatted.replaceAll("\n", lineEnd);
}
