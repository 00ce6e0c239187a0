/** Repairs of what the parser refuses: lost quotes, and the punctuation of other languages. */

import type { Written } from "../../language/index.js";
import { isKeyword } from "./lexicon.js";
import { character, insert, type Repair, replace } from "./repair.js";

function lineAround(text: string, at: number) {
  const start = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  const end = `${text}\n`.indexOf("\n", at);
  return { start, end, line: text.slice(start, end) };
}

const LONGEST_LINE = 2000;

/** Adds or removes one quote on the line, so that strings hold whole words and the rest is the language's own. */
export function* quoteRepairs({ text }: Written, at: number): Iterable<Repair> {
  const { start, line } = lineAround(text, at);
  if (line.length > LONGEST_LINE) return;
  for (const { index } of line.matchAll(/(?<=^|[\s({:<])(?=[^\s(){}"])|(?<=[^\s({":])(?=$|[\s)}>])/g)) {
    const mended = `${line.slice(0, index)}"${line.slice(index)}`;
    const opens = line.slice(0, index).split('"').length % 2 === 1;
    const other = opens ? line.indexOf('"', index) + 1 : line.lastIndexOf('"', index);
    yield {
      changes: [insert(start + index, '"')],
      cost: oddity(mended),
      at: { start: start + Math.min(index, other), end: start + Math.max(index, other) },
      title: 'Add the "',
      message: opens ? "This string has no opening quote." : "This string is never closed.",
    };
  }
  for (const { index } of line.matchAll(/"/g))
    yield {
      changes: [replace(character(start + index), "")],
      cost: 0.3 + oddity(line.slice(0, index) + line.slice(index + 1)),
      at: character(start + index),
      title: 'Remove this "',
      message: "This quote is one too many.",
    };
}

function oddity(line: string): number {
  const parts = line.split('"');
  let cost = parts.length % 2 === 0 ? 10 : 0;
  for (const [at, part] of parts.entries()) {
    if (at % 2 === 0) {
      const words = part.replace(/\/\/.*|<[\w:]+>|\w+:|\( *\w+/g, "").match(/[A-Za-z]\w*/g) ?? [];
      cost += 0.5 * words.filter((word) => !isKeyword(word)).length;
      if (at > 0 && /^\w/.test(part)) cost += 2;
      if (at < parts.length - 1 && /\w$/.test(part)) cost += 2;
    } else {
      cost += 0.01 * part.split(" ").length + (/[{}<>]/.test(part) ? 0.5 : 0);
      if (/^\w+:\w/.test(part)) cost += 0.5;
      if (/^\s|\s$|^$/.test(part) || part.split(/[({]/).length !== part.split(/[)}]/).length) cost += 2;
    }
  }
  return cost;
}

const QUOTES = "\"'`´‘’‚“”„«»";
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  "–": "-",
  "—": "-",
  "−": "-",
  "…": "..",
  "≥": ">=",
  "≤": "<=",
  "≠": "!=",
  "×": "*",
  "（": "(",
  "）": ")",
  "：": ":",
  ";": ":",
};

/** For a character that has no meaning at `at`. */
export function* characterRepairs(written: Written, at: number): Iterable<Repair> {
  const { text } = written;
  const mark = String.fromCodePoint(text.codePointAt(at) ?? 0);
  const here = { start: at, end: at + mark.length };
  const { start, end } = lineAround(text, at);
  const pair = (other: number, open: string, close: string, title: string, cost: number): Repair => ({
    changes: [replace(character(Math.min(at, other)), open), replace(character(Math.max(at, other)), close)],
    cost,
    at: { start: Math.min(at, other), end: Math.max(at, other) + 1 },
    title,
  });
  if (QUOTES.includes(mark)) {
    const title = "Use straight double quotes";
    const later = text
      .slice(at + 1, end)
      .split("")
      .flatMap((one, index) => (QUOTES.includes(one) ? at + 1 + index : []));
    const closers = later.filter((other) => !/\w/.test(text.charAt(other + 1)));
    for (const other of closers.slice(0, 3)) yield pair(other, '"', '"', title, 1);
    const closes = text.slice(start, at).split('"').length % 2 === 0;
    yield { changes: [replace(here, '"')], cost: closes ? 0.9 : 1.1, title };
  }
  const close = mark === "[" ? squareCloser(written, at) : undefined;
  // The [a | b] of a reconstruction is a choice for its author.
  if (close !== undefined && !text.slice(at, close).includes("|")) {
    yield pair(close, "{", "}", "Use braces", 1);
    yield pair(close, "(", ")", "Use round brackets", 1.1);
  }
  if (mark === ",") {
    const holder = written.at(at)?.parent;
    const commas = holder?.items.filter((item) => item.text === ",") ?? [here];
    const spaced = commas.map((comma) => replace(comma, /[\s)}]/.test(text[comma.end]) ? "" : " "));
    const isDecimal = commas.length === 1 && /^\d,\d$/.test(text.slice(at - 1, at + 2));
    yield { changes: spaced, cost: 1, title: commas.length > 1 ? "Remove the commas" : "Remove the comma" };
    if (isDecimal)
      yield { changes: [replace(here, ".")], cost: holder?.kind === "form" ? 0.9 : 1.1, title: "Use a point" };
  }
  if (mark === ":") {
    const gap = /\w( +)$/.exec(text.slice(start, at))?.[1].length;
    if (gap) yield { changes: [{ start: at - gap, end: at, text: "" }], cost: 1, title: "Join the colon to its label" };
  }
  if (Object.hasOwn(LOOK_ALIKES, mark))
    yield { changes: [replace(here, LOOK_ALIKES[mark])], cost: 1.2, title: `Change to ${LOOK_ALIKES[mark]}` };
  if (mark !== "[" && mark !== "]") yield { changes: [replace(here, "")], cost: 1.1, title: `Remove this ${mark}` };
}

function squareCloser({ tokens }: Written, open: number): number | undefined {
  let depth = 0;
  for (const { text, start } of tokens) {
    if (start >= open) depth += Number(text === "[") - Number(text === "]");
    if (start >= open && depth === 0) return start;
  }
  return undefined;
}

/** For a fault within what another language would take for a comment. */
export function* commentRepairs({ text }: Written, at: number): Iterable<Repair> {
  const { start, line } = lineAround(text, at);
  const advice = { cost: 0.7, message: "This is not how a comment begins.", suggestion: "Comments begin with //." };
  const found = /(?<=^|[\s)}])(?:\/\*+|#+(?!\d)|;+(?= *[^\s;)])|--|\/ \/|[/%](?!\/)|\\+)/.exec(
    line.slice(0, LONGEST_LINE),
  );
  if (!found || start + found.index > at || /\(\s*$/.test(line.slice(0, found.index))) return;
  const mark = { start: start + found.index, end: start + found.index + found[0].length };
  const close = found[0].startsWith("/*") ? text.indexOf("*/", mark.end) : -1;
  const body =
    close < 0
      ? ""
      : text
          .slice(mark.end, close)
          .trimEnd()
          .replace(/\n( *)(?:\* ?)?/g, "\n$1// ");
  const ending = close < 0 || /^ *(?:\n|$)/.test(text.slice(close + 2, close + 80)) ? "" : "\n";
  const change = replace({ start: mark.start, end: close < 0 ? mark.end : close + 2 }, `//${body}${ending}`);
  yield { ...advice, changes: [change], at: change, title: "Begin the comment with //" };
}
