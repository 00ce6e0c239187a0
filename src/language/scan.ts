import { Splice, type Text } from "./text.js";

const QUOTE = 34;
const BACKSLASH = 92;

export const CLOSERS: Readonly<Record<string, string | undefined>> = { "(": ")", "{": "}", "[": "]" };

const WORD_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[\w".+*/%=!^~<>&|#-]/.test(String.fromCharCode(code))),
);

/** Whether a character may be part of a bare word. A quote may, once the word has begun. */
export const isWordCode = (code: number): boolean => code < 128 && WORD_CHARACTERS[code] === 1;

export function skipSpace(value: string, from: number): number {
  let at = from;
  while (value.charCodeAt(at) <= 32) at++;
  return at;
}

/** The quote that ends the string opened at `open`, or -1. */
export function closingQuote(value: string, open: number): number {
  let at = value.indexOf('"', open + 1);
  while (at > 0 && value.charCodeAt(at - 1) === BACKSLASH) at = value.indexOf('"', at + 1);
  return at;
}

/** The partner of the bracket at `open`, or -1. Only its own kind counts. */
function closingBracket(value: string, open: number): number {
  const opener = value.charCodeAt(open);
  const closer = CLOSERS[value[open]]?.charCodeAt(0);
  let depth = 0;
  for (let at = open; at < value.length; at++) {
    const code = value.charCodeAt(at);
    if (code === QUOTE) {
      at = closingQuote(value, at);
      if (at < 0) break;
    } else if (code === opener) depth++;
    else if (code === closer && --depth === 0) return at;
  }
  return -1;
}

/** The offset just past the bracketed group or string that opens at `open`. */
export function groupEnd(text: Text, open: number): number {
  const { value } = text;
  const close = value[open] === '"' ? closingQuote(value, open) : closingBracket(value, open);
  if (close < 0) throw text.fault("unbalanced", `This ${value[open]} is never closed.`, open);
  return close + 1;
}

/** Takes out of `text` every bracketed block whose start matches `opening`, a global pattern. */
export function cutBlocks(text: Text, opening: RegExp): { readonly rest: Text; readonly blocks: readonly Text[] } {
  const splice = new Splice(text);
  const blocks: Text[] = [];
  let end = 0;
  for (const { index } of text.value.matchAll(opening)) {
    if (index < end) continue;
    end = groupEnd(text, index);
    blocks.push(text.slice(index, end));
    splice.replace(index, end);
  }
  return { rest: splice.rest(), blocks };
}

/** The contents of the quoted strings, in order. */
export function stringsIn(value: string): string[] {
  const strings: string[] = [];
  for (let open = value.indexOf('"'); open >= 0; ) {
    const close = closingQuote(value, open);
    if (close < 0) break;
    strings.push(value.slice(open + 1, close));
    open = value.indexOf('"', close + 1);
  }
  return strings;
}

/** Removes `//` and the rest of its line, outside strings. */
export function stripComments(text: Text): Text {
  const { value } = text;
  const splice = new Splice(text);
  const next = /"|\/\/.*/g;
  for (let found = next.exec(value); found; found = next.exec(value)) {
    if (found[0] !== '"') splice.replace(found.index, next.lastIndex);
    else next.lastIndex = closingQuote(value, found.index) + 1 || value.length;
  }
  return splice.rest();
}
