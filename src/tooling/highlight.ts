/** Colours `.lud` text, and finds each ludeme and standard define in the reference. For the server: it loads the declarations. */
import { Vocabulary } from "../compiler/index.js";
import { STANDARD_DEFINES } from "../language/index.js";
import { LUDEMES } from "../ludemes/index.js";
import { FILE_FORMS } from "./reference/files.js";
import { definePath, fileFormPath, ludemePath } from "./reference/places.js";
import { ownDefines, type Token, type TokenKind, tokenize } from "./tokens.js";

export type Colour = Exclude<TokenKind, "open" | "close" | "other" | "word"> | "define";

export interface Mark {
  /** The plain text since the mark before. */
  readonly before: string;
  readonly text: string;
  readonly colour: Colour;
  /** From the site's root. */
  readonly path?: string;
}

const STANDARD = new Set(STANDARD_DEFINES.map(({ name }) => `"${name}"`));

/** The ludeme whose head is the token `at`, and how many fixed words follow that head. */
function ludemeAt(tokens: readonly Token[], at: number): { path: string; words: number } | undefined {
  const { text } = tokens[at];
  const rivals = Vocabulary.of(LUDEMES).byHead.get(text);
  if (!rivals) return FILE_FORMS.some(({ name }) => name === text) ? { path: fileFormPath(text), words: 0 } : undefined;
  const spelled = rivals.find(({ words }) => words.every((word, i) => tokens[at + 1 + i]?.text === word));
  return { path: ludemePath(spelled?.ludeme.name ?? text), words: spelled?.words.length ?? 0 };
}

/** The marks and then `rest` spell out the whole text. */
export function highlight(text: string): { readonly marks: readonly Mark[]; readonly rest: string } {
  const tokens = tokenize(text);
  const own = ownDefines(tokens);
  const marks: Mark[] = [];
  let done = 0;
  const mark = (start: number, end: number, colour: Colour, path?: string) => {
    marks.push({ before: text.slice(done, start), text: text.slice(start, end), colour, path });
    done = end;
  };
  let depth = 0;
  // The metadata has a vocabulary of its own, in which `piece` and `board` mean other things.
  let isMetadata = false;
  for (let at = 0; at < tokens.length; at++) {
    const { kind, start, end, text: written } = tokens[at];
    if (kind === "open") depth++;
    else if (kind === "close") isMetadata &&= depth > 1;
    else if (kind === "head") {
      const found = isMetadata ? undefined : ludemeAt(tokens, at);
      at += found?.words ?? 0;
      mark(start, tokens[at].end, kind, found?.path);
      isMetadata ||= written === "metadata";
    } else if (own.has(written)) mark(start, end, "define");
    else if (!isMetadata && STANDARD.has(written)) mark(start, end, "define", definePath(written.slice(1, -1)));
    else if (kind !== "other" && kind !== "word") mark(start, end, kind);
    if (kind === "close") depth--;
  }
  return { marks, rest: text.slice(done) };
}
