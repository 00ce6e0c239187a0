/** A few lines that tell a draft from the others of its game. */
import { type Draft, nameOf, originalsOf, type Variant } from "./drafts.js";

const MOST_LINES = 2;

const linesOf = ({ text }: Variant) => text.split("\n").map((line) => line.trim());

/**
 * Compares sets of lines, as a diff would cost more and say no more in two lines. A line counts if the first original
 * lacks it, or else if another draft does, and those that the most drafts lack are shown.
 */
export function gistOf(draft: Draft, all: readonly Draft[]): string[] {
  const [first] = originalsOf(draft);
  const siblings = all.filter((other) => other !== draft && nameOf(other) === nameOf(draft));
  const bases = first ? [first] : siblings;
  const [baseLines, siblingLines] = [bases, siblings].map((list) => list.map((one) => new Set(linesOf(one))));
  const lacking = (among: readonly Set<string>[], line: string) => among.filter((lines) => !lines.has(line)).length;
  const own = linesOf(draft);
  const added = own
    .map((line, at) => ({ line, at }))
    .filter(({ line }) => line !== "" && lacking(baseLines, line) > 0)
    .sort((a, b) => lacking(siblingLines, b.line) - lacking(siblingLines, a.line))
    .slice(0, MOST_LINES)
    .sort((a, b) => a.at - b.at)
    .map(({ line, at }) => `Line ${at + 1}: ${line}`);
  const kept = new Set(own);
  const removed = bases.flatMap(linesOf).filter((line) => line !== "" && !kept.has(line));
  const options = draft.options.filter((id) => bases.some((base) => !base.options.includes(id)));
  return [
    ...(added.length > 0 ? added : removed.slice(0, 1).map((line) => `Without: ${line}`)),
    ...(options.length > 0 ? [options.join(", ")] : []),
  ];
}
