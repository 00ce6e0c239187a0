/** Estimates with their 95% intervals. `n` is always the number of matches that an estimate stands on. */
import jStat from "jstat";

export interface Interval {
  readonly low: number;
  readonly high: number;
  readonly n: number;
}

/** A share from 0 to 1. */
export interface Rate extends Interval {
  readonly rate: number;
}

export interface Mean extends Interval {
  readonly mean: number;
}

export interface Median extends Interval {
  readonly median: number;
}

export type Estimate = Rate | Mean | Median;

/** How many values there were, their sum, and the sum of their squares. */
export type Moments = [n: number, sum: number, squares: number];

export const Z = 1.959964;

export const centreOf = (estimate: Estimate): number =>
  "rate" in estimate ? estimate.rate : "mean" in estimate ? estimate.mean : estimate.median;

/** Digits beyond these are noise, and would only lengthen files. */
export const tidy = (value: number): number => Number(value.toPrecision(6)) + 0;

/** Wilson's interval, which also holds near 0 and 1. With no trials it spans everything. */
export function rateOf(hits: number, n: number): Rate {
  if (n === 0) return { rate: 0, low: 0, high: 1, n };
  const centre = (hits + Z ** 2 / 2) / (n + Z ** 2);
  const reach = (Z * Math.sqrt((hits * (n - hits)) / n + Z ** 2 / 4)) / (n + Z ** 2);
  return { rate: hits / n, low: hits === 0 ? 0 : tidy(centre - reach), high: hits === n ? 1 : tidy(centre + reach), n };
}

/**
 * The mean of results between 0 and 1. As in Agresti and Coull's interval, about two wins and two losses are added,
 * so that a run of equal results does not look certain.
 */
export function scoreOf([n, sum, squares]: Moments): Rate {
  if (n === 0) return rateOf(0, 0);
  const padded = n + Z ** 2;
  const centre = (sum + Z ** 2 / 2) / padded;
  const reach = Z * Math.sqrt(((squares + Z ** 2 / 2) / padded - centre ** 2) / padded);
  const rate = tidy(sum / n);
  const [low, high] = [Math.min(rate, centre - reach), Math.max(rate, centre + reach)];
  return { rate, low: tidy(Math.max(0, low)), high: tidy(Math.min(1, high)), n };
}

/** Student's interval for a quantity from 0 to `most`. A single value has none. */
export function meanOf([n, sum, squares]: Moments, most = Number.POSITIVE_INFINITY): Mean | undefined {
  if (n < 2) return undefined;
  const mean = sum / n;
  const reach = jStat.studentt.inv(0.975, n - 1) * Math.sqrt(Math.max(0, squares - sum * mean) / (n - 1) / n);
  return { mean: tidy(mean), low: tidy(Math.max(0, mean - reach)), high: tidy(Math.min(most, mean + reach)), n };
}

/** From values in rising order and how often each came up. The bounds are order statistics, which need six values. */
export function medianOf(counts: readonly (readonly [value: number, count: number])[]): Median | undefined {
  const n = counts.reduce((sum, [, count]) => sum + count, 0);
  if (n < 6) return undefined;
  const at = (rank: number) => {
    let passed = 0;
    for (const [value, count] of counts) {
      passed += count;
      if (passed >= rank) return value;
    }
    return Number.NaN;
  };
  const outer = Math.max(1, Math.floor((n + 1 - Z * Math.sqrt(n)) / 2));
  return { median: at(Math.ceil(n / 2)), low: at(outer), high: at(n + 1 - outer), n };
}
