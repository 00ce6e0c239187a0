/** The candidate that `word` is most likely a slip for, if any is close. Letter case costs nothing. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  let best: string | undefined;
  let bound = Math.min(4, Math.floor((typed.length + 1) / 3) + 1);
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - typed.length) >= bound) continue;
    const edits = distance(typed, candidate.toLowerCase(), bound);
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

const LONGEST = 200;

/** Insertions, deletions, changes and swaps of neighbours; `bound` if there are at least so many. */
function distance(a: string, b: string, bound: number): number {
  if (a.length > LONGEST) return bound;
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
