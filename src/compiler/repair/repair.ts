/** A guess at what the author meant, as changes to the file. It counts only once a trial bears it out. */
import type { Span } from "../../language/index.js";

export interface Change extends Span {
  readonly text: string;
}

export interface Repair {
  /** Ascending, and without overlap. */
  readonly changes: readonly Change[];
  /** How unlikely the slip is that it undoes. A misspelling costs about 1. */
  readonly cost: number;
  /** What the fix does. Without it the changes are not offered, and serve only to find the errors that follow. */
  readonly title?: string;
  /** Where the slip lies, and what to say of it, if not as the fault has it. */
  readonly at?: Span;
  readonly message?: string;
  readonly suggestion?: string;
}

export const replace = ({ start, end }: Span, text: string): Change => ({ start, end, text });
export const insert = (at: number, text: string): Change => ({ start: at, end: at, text });
export const character = (at: number): Span => ({ start: at, end: at + 1 });

/** Puts one piece of text for another. */
export const rewrite = (at: Span, text: string, cost: number, message?: string): Repair => ({
  changes: [replace(at, text)],
  cost,
  title: `Change to ${text}`,
  at,
  message,
  suggestion: `Did you mean ${text}?`,
});

export const changed = (text: string, changes: readonly Change[]): string =>
  changes.reduceRight((result, { start, end, text }) => result.slice(0, start) + text + result.slice(end), text);

/** Where an offset in the changed text lay before. One within new text lies at the start of its change. */
export function before(offset: number, changes: readonly Change[]): number {
  let shift = 0;
  for (const { start, end, text } of changes) {
    if (offset <= start + shift && text !== "") break;
    if (offset < start + shift) break;
    if (offset < start + shift + text.length) return start;
    shift += text.length - (end - start);
  }
  return offset - shift;
}

/** The same for the end of a span, which stays before whatever was deleted there. */
export function endBefore(offset: number, changes: readonly Change[]): number {
  let shift = 0;
  for (const { start, end, text } of changes) {
    if (offset <= start + shift) break;
    if (offset <= start + shift + text.length) return end;
    shift += text.length - (end - start);
  }
  return offset - shift;
}

export const cheapestFirst = (repairs: Iterable<Repair>): Repair[] => [...repairs].sort((a, b) => a.cost - b.cost);

export const dearer = (repairs: Iterable<Repair>, by: number): Repair[] =>
  [...repairs].map((repair) => ({ ...repair, cost: repair.cost + by }));
