/** Defines are macros over characters: an argument may be pasted into a word, a string or the name of another define. */

import type { Fault } from "./fault.js";
import { figure, LIMITS } from "./limits.js";
import { cutBlocks, groupEnd, isWordCode, skipSpace } from "./scan.js";
import { STANDARD_DEFINES } from "./standard/index.js";
import { Splice, Text } from "./text.js";

export interface Define {
  /** The name with its quotes, as calls spell it. */
  readonly tag: string;
  readonly body: Text;
  /** The whole `(define ...)`, if the file has it. */
  readonly block?: Text;
}

const STANDARD = new Map(
  STANDARD_DEFINES.map(({ name, body }): [string, Define] => [`"${name}"`, { tag: `"${name}"`, body: new Text(body) }]),
);

const NOTHING = new Text("");

/** What a search costs beyond the characters that it reads. */
const SEARCH_OVERHEAD = 100;

/** How much slower it is to split a call into arguments than to search it. */
const SPLIT_COST = 20;

export function cutDefines(text: Text): { readonly rest: Text; readonly defines: readonly Define[] } {
  const { rest, blocks } = cutBlocks(text, /\(define\s/g);
  return { rest, defines: blocks.map(readDefine) };
}

function readDefine(block: Text): Define {
  const { value } = block;
  const open = value.indexOf('"');
  if (open < 0) {
    throw block.fault("bad-define", "This define has no quoted name.", 0, 'Write (define "Name" ...).');
  }
  const nameEnd = groupEnd(block, open);
  const body = block.slice(skipSpace(value, nameEnd), value.slice(0, -1).trimEnd().length);
  return { tag: value.slice(open, nameEnd), body, block };
}

/** Writes out the calls in one text, and notes which defines were called. */
export class Expansion {
  readonly used = new Set<Define>();
  private calls = 0;
  private searched = 0;

  constructor(private locals: readonly Define[]) {}

  /** A define within another one's body comes to light only when all else is written out, and then has its turn. */
  all(text: Text): Text {
    let result = this.localAndStandard(text);
    for (let depth = 0; ; depth++) {
      const { rest, defines } = cutDefines(result);
      if (defines.length === 0) return result;
      if (depth > LIMITS.nesting)
        throw this.runaway(defines[0], rest, 0, `passes the limit of ${LIMITS.nesting} levels`);
      this.locals = defines;
      result = this.localAndStandard(rest);
    }
  }

  /** The file's own defines go first, in file order and until none is left, so they hide the standard ones. */
  private localAndStandard(text: Text): Text {
    let result = text;
    for (let before: Text | undefined; before !== result; ) {
      before = this.local(result);
      result = before;
      for (const define of standardIn(before.value)) result = this.everyCall(result, define, 0);
    }
    return result;
  }

  local(text: Text): Text {
    let result = text;
    for (let round = 0, before: Text | undefined; before !== result; round++) {
      before = result;
      for (const define of this.locals) {
        const next = this.everyCall(result, define, 0);
        // Rings of defines are not refused on sight, as one may pass through an argument that is dropped.
        if (next !== result && round > 50) this.refuseRing(define);
        result = next;
      }
    }
    return result;
  }

  private everyCall(text: Text, define: Define, depth: number): Text {
    const { value } = text;
    const { tag } = define;
    this.searched += value.length + SEARCH_OVERHEAD;
    if (this.searched > LIMITS.search) throw this.runaway(define, text, 0, "takes too long");
    let at = value.indexOf(tag);
    if (at < 0) return text;
    const splice = new Splice(text);
    for (let end = 0; at >= 0; at = value.indexOf(tag, end)) {
      end = at + tag.length;
      if (namesGame(value, at)) continue;
      if (++this.calls > LIMITS.calls) {
        throw this.runaway(define, text, at, `passes the limit of ${figure(LIMITS.calls)} calls`);
      }
      if (depth > LIMITS.nesting) throw this.runaway(define, text, at, `passes the limit of ${LIMITS.nesting} levels`);
      const start = value[at - 1] === "(" ? at - 1 : at;
      if (start < at) end = groupEnd(text, start);
      this.searched += SPLIT_COST * (end - start);
      const args = start < at ? argumentsOf(text, at + tag.length, end - 1) : [];
      const body = define.block ? define.body : text.derive(define.body.value, start);
      this.used.add(define);
      splice.replace(start, end, this.everyCall(paste(body, args), define, depth + 1));
    }
    return splice.rest();
  }

  private runaway(define: Define, text: Text, at: number, what: string): Fault {
    this.refuseRing(define);
    const message = `Writing out the define ${define.tag} ${what}.`;
    const suggestion = "Look for defines that each call the next several times over.";
    return (define.block ?? text).fault("too-large", message, define.block ? 0 : at, suggestion);
  }

  /** Throws if the define's body leads back to it. */
  private refuseRing(define: Define): void {
    const byTag = new Map(this.locals.toReversed().map((local) => [local.tag, local]));
    const routes = new Map([[define, [] as string[]]]);
    for (const [caller, route] of routes) {
      for (const [tag] of caller.body.value.matchAll(/"[^"]*"/g)) {
        if (tag === define.tag && define.block) {
          const through = route.length > 0 ? ` through ${route.join(", then ")}` : "";
          const message = `The define ${tag} calls itself${through}, so it can never be written out.`;
          const suggestion = "Any use of a define's quoted name is a call, even as the name of a piece.";
          throw define.block.fault("recursive-define", message, 0, suggestion);
        }
        const callee = byTag.get(tag);
        if (callee && !routes.has(callee)) routes.set(callee, [...route.slice(0, 9), tag]);
      }
    }
  }
}

function standardIn(value: string): Set<Define> {
  return new Set(value.match(/"[A-Z]\w+"/g)?.flatMap((tag) => STANDARD.get(tag) ?? []));
}

/** The string after `game`, `match` or `instance` is a title, even if a define has the same name. */
function namesGame(value: string, at: number): boolean {
  let end = at;
  while (end > 0 && !isWordCode(value.charCodeAt(end - 1))) end--;
  let start = end;
  while (start > 0 && end - start < 9 && isWordCode(value.charCodeAt(start - 1))) start--;
  const word = value.slice(start, end);
  return word === "game" || word === "match" || word === "instance";
}

function argumentsOf(text: Text, from: number, to: number): Text[] {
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
function paste(body: Text, args: readonly Text[]): Text {
  let result = body;
  for (let index = 0; index < MARKERS.length && result.value.includes(MARKERS[index]); index++) {
    result = result.replaceAll(MARKERS[index], args[index] ?? NOTHING);
  }
  return result;
}
