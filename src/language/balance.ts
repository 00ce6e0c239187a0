/** Finds unmatched brackets and quotes, and guesses from the indentation where the slip was made. */

import type { Fault } from "./fault.js";
import { CLOSERS, closingQuote } from "./scan.js";
import type { Text } from "./text.js";

/** What is wrong with the brackets and quotes of a text without comments, if anything. */
export function imbalance(text: Text): Fault | undefined {
  const { value } = text;
  const open: number[] = [];
  let blockStart = 0;
  const marks = /["(){}“”„]/g;
  while (marks.test(value)) {
    const at = marks.lastIndex - 1;
    const mark = value[at];
    if (mark === '"') {
      const close = closingQuote(value, at);
      // Counting is not enough: the // of a web address, once out of its string, hides a second quote.
      if (close < 0 || (stopsAtWord(value, close) && value.slice(at, close).includes("\n")))
        return looseQuote(text, at + 1);
      marks.lastIndex = close + 1;
    } else if (mark === "(" || mark === "{") {
      if (open.length === 0 && value[at - 1] !== " ") blockStart = at;
      open.push(at);
    } else if (mark !== ")" && mark !== "}") {
      return looseQuote(text, at) ?? curlyQuote(text, at);
    } else {
      const opener = open.pop();
      if (opener === undefined || CLOSERS[value[opener]] !== mark) {
        return looseQuote(text, at) ?? badCloser(text, blockStart, opener, at);
      }
    }
  }
  if (open.length === 0) return undefined;
  return looseQuote(text, value.length) ?? unclosed(text, misfit(value, open[0], value.length)?.open ?? open[0]);
}

function curlyQuote(text: Text, at: number): Fault {
  const message = `The curly quote ${text.value[at]} cannot begin or end a string.`;
  return text.fault("curly-quote", message, at, 'Use the straight quote ".');
}

function unclosedString(text: Text, at: number): Fault {
  return text.fault("unclosed-string", "This string is never closed.", at, 'Add a " at its end.');
}

function unclosed(text: Text, at: number): Fault {
  const bracket = text.value[at];
  const opening = /^\([\w"]*/.exec(text.value.slice(at, at + 40))?.[0] ?? bracket;
  return text.fault(
    "unbalanced",
    `This ${opening} seems never to be closed.`,
    at,
    `Add a ${CLOSERS[bracket]} at its end.`,
  );
}

/** A lost quote turns all later text inside out, so that a string stops where another begins. */
const stopsAtWord = (value: string, close: number) => /\w/.test(value.charAt(close + 1));

/** The first string before `before` that seems to have lost a quote. */
function looseQuote(text: Text, before: number): Fault | undefined {
  const { value } = text;
  for (let open = value.indexOf('"'); open >= 0 && open < before; ) {
    const close = closingQuote(value, open);
    if (close < 0 || stopsAtWord(value, close)) {
      const curly = value.slice(open, close < 0 ? undefined : close).search(/[“”]/);
      return curly < 0 ? unclosedString(text, open) : curlyQuote(text, open + curly);
    }
    open = value.indexOf('"', close + 1);
  }
  return undefined;
}

function badCloser(text: Text, blockStart: number, opener: number | undefined, at: number): Fault {
  const { value } = text;
  const slip = misfit(value, blockStart, at);
  if (slip?.open !== undefined && opener !== undefined) return unclosed(text, slip.open);
  if (slip?.close === undefined && opener !== undefined) {
    const message = `This ${value[at]} meets a ${value[opener]} that is still open.`;
    return text.fault(
      "unbalanced",
      message,
      at,
      `Look before it for a missing ${CLOSERS[value[opener]]} or a surplus bracket.`,
    );
  }
  const surplus = slip?.close ?? at;
  const suggestion = "Remove it, or add the opening bracket that is missing before it.";
  return text.fault("unbalanced", `This ${value[surplus]} seems to be one too many.`, surplus, suggestion);
}

/**
 * The first bracket at odds with the indentation: one still open when a line starts no deeper than its own line, or
 * one that closes a group though the next line is indented as a part of that group.
 */
function misfit(value: string, from: number, to: number): { open?: number; close?: number } | undefined {
  const open: { at: number; indent: number }[] = [];
  let indent = 0;
  let lineStart = from;
  let closed: { at: number; indent: number } | undefined;
  const marks = /\n( *)(?=\S)|["(){}]/g;
  marks.lastIndex = from;
  for (let found = marks.exec(value); found && found.index < to; found = marks.exec(value)) {
    const at = found.index;
    if (found[0] === '"') marks.lastIndex = closingQuote(value, at) + 1 || value.length;
    else if (found[0] === "(" || found[0] === "{") open.push({ at, indent });
    else if (found[0] === ")" || found[0] === "}") {
      const opener = open.pop();
      if (opener && opener.at < lineStart) closed = { at, indent: opener.indent };
    } else {
      indent = found[1].length;
      lineStart = at;
      const first = value[marks.lastIndex];
      const inner = open.at(-1);
      if (closed && indent > closed.indent) return { close: closed.at };
      const least = first === ")" || first === "}" || first === "{" ? indent + 1 : indent;
      if (inner && least <= inner.indent && !(indent === inner.indent && value[inner.at] === "{"))
        return { open: inner.at };
      closed = undefined;
    }
  }
  return undefined;
}
