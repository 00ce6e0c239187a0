/** Differences between estimates, and whether chance can account for them. */
import jStat from "jstat";
import { centreOf, type Estimate, reachWithoutVariance, tidy, Z } from "./intervals.js";

export interface Gap {
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/** The chance of calling a difference real when none is, over all that are looked at together. */
const RISK = 0.05;

/** How far an interval reaches down and up. One of no width, as version 1 stored them, is no certainty. */
function reachOf(estimate: Estimate): [down: number, up: number] {
  const [centre, { low, high, n }] = [centreOf(estimate), estimate];
  if (low < high || n === 0) return [centre - low, high - centre];
  return [reachWithoutVariance(centre, n), reachWithoutVariance(centre, n)];
}

/** `b` less `a`. The interval is recovered from theirs, as Newcombe does for rates, so it serves for means too. */
export function gapBetween(a: Estimate, b: Estimate): Gap {
  const [[aDown, aUp], [bDown, bUp]] = [reachOf(a), reachOf(b)];
  const difference = centreOf(b) - centreOf(a);
  return {
    difference: tidy(difference),
    low: tidy(difference - Math.hypot(bDown, aUp)),
    high: tidy(difference + Math.hypot(bUp, aDown)),
  };
}

export const gapFrom = (par: number, estimate: Estimate): Gap =>
  gapBetween({ mean: par, low: par, high: par, n: 0 }, estimate);

/** The two-sided p-value. */
export function chanceOf({ difference, low, high }: Gap): number {
  const towardsZero = difference > 0 ? difference - low : high - difference;
  if (difference === 0 || towardsZero <= 0) return 1;
  return 2 * jStat.normal.cdf((-Z * Math.abs(difference)) / towardsZero, 0, 1);
}

/** The p-value of a difference, which is never below that of a permutation test on two samples that do not overlap. */
export const chanceBetween = (a: Estimate, b: Estimate): number =>
  Math.max(chanceOf(gapBetween(a, b)), Math.min(1, 2 * Math.exp(-jStat.combinationln(a.n + b.n, a.n))));

/** For each p-value, whether it is beyond chance even though so many were looked at. This is Holm's method. */
export function beyondChance(chances: readonly number[]): boolean[] {
  const ranked = chances.map((chance, index) => ({ index, chance })).sort((a, b) => a.chance - b.chance);
  const clear = chances.map(() => false);
  for (const [rank, { index, chance }] of ranked.entries()) {
    if (chance >= RISK / (chances.length - rank)) break;
    clear[index] = true;
  }
  return clear;
}
