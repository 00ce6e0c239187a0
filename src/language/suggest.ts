/** The candidate that `word` is most likely a slip for, if any is close. Letter case costs nothing. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bound = Math.min(4, Math.floor((typed.length + 1) / 3) + 1);
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - typed.length) >= bound) continue;
    const edits = editDistance(typed, candidate.toLowerCase(), bound);
    if (edits < bound) [best, bound] = [candidate, edits];
  }
  return best;
}

/** A sentence that offers the closest candidate, as `show` writes it. */
export function didYouMean(
  word: string,
  candidates: Iterable<string>,
  show = (name: string) => name,
): string | undefined {
  const closest = suggest(word, candidates);
  return closest === undefined ? undefined : `Did you mean ${show(closest)}?`;
}

/** The `count` candidates that are most like `word`, however far off. One that holds the word, or is held in it, is near. */
export function nearest(word: string, candidates: readonly string[], count: number): string[] {
  const typed = word.toLowerCase();
  const remoteness = (candidate: string) => {
    const other = candidate.toLowerCase();
    const overlaps = Math.min(typed.length, other.length) > 2 && (other.includes(typed) || typed.includes(other));
    return editDistance(typed, other, LONGEST) / Math.max(typed.length, other.length) - (overlaps ? 0.5 : 0);
  };
  const ranked = candidates.map((candidate) => ({ candidate, rank: remoteness(candidate) }));
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

const LONGEST = 200;

/** Insertions, deletions, changes and swaps of neighbours; `bound` if there are at least so many. */
export function editDistance(a: string, b: string, bound: number): number {
  if (a.length > LONGEST || Math.abs(a.length - b.length) >= bound) return bound;
  let older: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, previous[j - 1] + Number(a[i - 1] !== b[j - 1]));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], older[j - 2] + 1);
    }
    [older, previous] = [previous, row];
  }
  return previous[b.length];
}
