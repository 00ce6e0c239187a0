/** Sums over matches. A tally is plain JSON, and its size does not grow with their number. */
import type { FailedMatch, TypicalMatch } from "../result.js";
import type { Moments } from "../statistics/intervals.js";

export interface Tally {
  /** By a word, which may be followed by a space and what it is about: `length`, `use C4`. */
  readonly sums: Record<string, Moments>;
  /** Of the matches that differ, among those that are no fresh trials. See `distinctIn`. */
  readonly prints: number[];
  /** The first few matches, among which a typical one is sought. */
  readonly kept: TypicalMatch[];
  readonly failures: Pick<FailedMatch, "reason" | "match">[];
  solved?: number | "draw";
}

export const MOST = { prints: 20_000, kept: 15, failures: 3 } as const;

export const emptyTally = (): Tally => ({ sums: {}, prints: [], kept: [], failures: [] });

function addMoments({ sums }: Tally, key: string, n: number, sum: number, squares: number): void {
  sums[key] ??= [0, 0, 0];
  const moments = sums[key];
  moments[0] += n;
  moments[1] += sum;
  moments[2] += squares;
}

export function note(tally: Tally, key: string, value = 0): void {
  addMoments(tally, key, 1, value, value * value);
}

const printSets = new WeakMap<readonly number[], Set<number>>();

export function notePrint({ prints }: Tally, print: number): void {
  const known = printSets.get(prints) ?? new Set(prints);
  printSets.set(prints, known);
  if (prints.length >= MOST.prints || known.has(print)) return;
  known.add(print);
  prints.push(print);
}

export function addTally(tally: Tally, other: Tally): void {
  for (const [key, moments] of Object.entries(other.sums)) addMoments(tally, key, ...moments);
  for (const print of other.prints) notePrint(tally, print);
  tally.kept.push(...other.kept.slice(0, MOST.kept - tally.kept.length));
  tally.failures.push(...other.failures.slice(0, MOST.failures - tally.failures.length));
  tally.solved ??= other.solved;
}

export const momentsOf = ({ sums }: Tally, key: string): Moments => sums[key] ?? [0, 0, 0];
export const countOf = (tally: Tally, key: string): number => momentsOf(tally, key)[0];

export const playedIn = (tally: Tally): number => entriesUnder(tally, "outcome").reduce((sum, [, [n]]) => sum + n, 0);

/**
 * A match with chance or a random player in it is a fresh trial, whatever its moves. Any other counts once, however
 * often it is repeated. Beyond the most prints that are kept, repeats no longer matter.
 */
export function distinctIn(tally: Tally): number {
  const { length } = tally.prints;
  return length === 0 || length >= MOST.prints ? playedIn(tally) : countOf(tally, "fresh") + length;
}

/** The sums under one word, by what they are about. */
export function entriesUnder({ sums }: Tally, word: string): [about: string, moments: Moments][] {
  return Object.entries(sums).flatMap(([key, moments]) =>
    key.startsWith(`${word} `) ? [[key.slice(word.length + 1), moments]] : [],
  );
}
