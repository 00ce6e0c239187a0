/** Bitboards on any board: the ways whose sites are numbered the same distance apart are all tested by one shift. */
import { type Expr, ir } from "../ir/index.js";
import type { Region } from "./sets/region.js";
import type { Regions } from "./sets/regions.js";

/** The origins of the ways that have the same offsets from their origin to each further site. */
export interface Stride {
  readonly offsets: readonly number[];
  readonly origins: number[];
}

/** Each way is an origin followed by its further sites. */
export function stridesOf(ways: Iterable<readonly number[]>): Stride[] {
  const strides = new Map<string, Stride>();
  for (const [origin, ...further] of ways) {
    const offsets = further.map((site) => site - origin);
    const key = offsets.join();
    const stride = strides.get(key) ?? { offsets, origins: [] };
    stride.origins.push(origin);
    strides.set(key, stride);
  }
  return [...strides.values()];
}

/** The 64 bits from bit `first` on. */
function bitsFrom(words: readonly Expr[], first: number): Expr {
  const [index, shift] = [first >> 6, first & 63];
  const word = (at: number) => words[at] ?? ir.i64(0);
  return shift === 0
    ? word(index)
    : word(index)
        .shrU(shift)
        .or(word(index + 1).shl(64 - shift));
}

/** The words of the set of origins from which some way has its further sites in the given sets, in order. */
export function originWords(
  regions: Regions,
  strides: readonly Stride[],
  sets: readonly (Region | undefined)[],
): Expr[] {
  const indices = Array.from({ length: regions.words }, (_, index) => index);
  const wordsOf = sets.map((set) => set && indices.map((index) => ir.pin(set.word(index))));
  return indices.map((index) => {
    let found = ir.i64(0);
    for (const { offsets, origins } of strides) {
      if (!origins.some((origin) => origin >> 6 === index)) continue;
      let passing = regions.fixed(origins).word(index);
      for (const [place, words] of wordsOf.entries())
        if (words) passing = passing.and(bitsFrom(words, 64 * index + offsets[place]));
      found = found.or(passing);
    }
    return found;
  });
}
