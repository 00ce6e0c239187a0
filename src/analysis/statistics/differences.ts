/** Differences between estimates, and whether chance can account for them. */
import jStat from "jstat";
import { centreOf, type Estimate, tidy, Z } from "./intervals.js";

export interface Gap {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/** The chance of calling a difference real when none is, over all that are looked at together. */
const RISK = 0.05;

/** `b` less `a`. The interval is recovered from theirs, as Newcombe does for rates, so it serves for means too. */
export function gapBetween(a: Estimate, b: Estimate): Gap {
  const [from, to] = [centreOf(a), centreOf(b)];
  const difference = to - from;
  return {
    difference: tidy(difference),
    low: tidy(difference - Math.hypot(to - b.low, a.high - from)),
    high: tidy(difference + Math.hypot(b.high - to, from - a.low)),
  };
}

export const gapFrom = (par: number, estimate: Estimate): Gap =>
  gapBetween({ mean: par, low: par, high: par, n: 0 }, estimate);

function chanceOf({ difference, low, high }: Gap): number {
  if (difference === 0) return 1;
  const towardsZero = difference > 0 ? difference - low : high - difference;
  return towardsZero <= 0 ? 0 : 2 * jStat.normal.cdf((-Z * Math.abs(difference)) / towardsZero, 0, 1);
}

/** For each gap, whether it is beyond chance even though so many were looked at. This is Holm's method. */
export function beyondChance(gaps: readonly Gap[], lookedAt = gaps.length): boolean[] {
  const ranked = gaps.map((gap, index) => ({ index, chance: chanceOf(gap) })).sort((a, b) => a.chance - b.chance);
  const clear = gaps.map(() => false);
  for (const [rank, { index, chance }] of ranked.entries()) {
    if (chance >= RISK / (lookedAt - rank)) break;
    clear[index] = true;
  }
  return clear;
}
