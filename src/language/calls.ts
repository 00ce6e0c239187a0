/** What a define is, and what one call of it comes to. */

import { groupEnd, isWordCode, skipSpace } from "./scan.js";
import { STANDARD_DEFINES } from "./standard/index.js";
import { Text } from "./text.js";

export interface Define {
  /** The name with its quotes, as calls spell it. */
  readonly tag: string;
  readonly body: Text;
  /** The whole `(define ...)`, if the file has it. */
  readonly block?: Text;
}

export const STANDARD = new Map(
  STANDARD_DEFINES.map(({ name, body }): [string, Define] => [`"${name}"`, { tag: `"${name}"`, body: new Text(body) }]),
);

const NOTHING = new Text("");

/** The string after `game`, `match` or `instance` is a title, even if a define has the same name. */
export function namesGame(value: string, at: number): boolean {
  let end = at;
  while (end > 0 && !isWordCode(value.charCodeAt(end - 1))) end--;
  let start = end;
  while (start > 0 && end - start < 9 && isWordCode(value.charCodeAt(start - 1))) start--;
  const word = value.slice(start, end);
  return word === "game" || word === "match" || word === "instance";
}

export function argumentsOf(text: Text, from: number, to: number): Text[] {
  const { value } = text;
  const args: Text[] = [];
  let at = from;
  // Whatever touches the name belongs to it, and is lost.
  while (at < to && value.charCodeAt(at) > 32) at++;
  for (at = skipSpace(value, at); at < to; at = skipSpace(value, at)) {
    const end = Math.min(argumentEnd(text, at, to), to);
    args.push(value[at] === "~" && end === at + 1 ? NOTHING : text.slice(at, end));
    at = end;
  }
  return args;
}

const opensGroup = (character: string) => character === "(" || character === "{" || character === "[";

/** An argument is a group, a string, a word, or a label that touches a group. */
function argumentEnd(text: Text, start: number, limit: number): number {
  const { value } = text;
  if (value[start] === '"' || opensGroup(value[start])) return groupEnd(text, start);
  let at = start;
  for (; at < limit && value.charCodeAt(at) > 32; at++) {
    if (value[at] === ":" && opensGroup(value[at + 1])) return groupEnd(text, at + 1);
  }
  return at;
}

const MARKERS = ["#1", "#2", "#3", "#4", "#5", "#6", "#7", "#8", "#9"];

/** Pasting stops at the first number that the body lacks. */
export function paste(body: Text, args: readonly Text[]): Text {
  let result = body;
  for (let index = 0; index < MARKERS.length && result.value.includes(MARKERS[index]); index++) {
    result = result.replaceAll(MARKERS[index], args[index] ?? NOTHING);
  }
  return result;
}
