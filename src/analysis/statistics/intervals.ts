/** Estimates with their 95% intervals. `n` is always the number of distinct matches that an estimate stands on. */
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

/**
 * Wilson's interval, which also holds near 0 and 1. With no trials it spans everything. `n` is the effective sample
 * size: repeated matches have their weight in the rate, and do not narrow its interval.
 */
export function rateOf(hits: number, trials: number, n = trials): Rate {
  if (trials === 0) return { rate: 0, low: 0, high: 1, n: 0 };
  const rate = hits / trials;
  const centre = (rate * n + Z ** 2 / 2) / (n + Z ** 2);
  const reach = (Z * Math.sqrt(n * rate * (1 - rate) + Z ** 2 / 4)) / (n + Z ** 2);
  return { rate, low: hits === 0 ? 0 : tidy(centre - reach), high: hits === trials ? 1 : tidy(centre + reach), n };
}

/** The same mean and variance, at the effective sample size that is left if only a `share` of the values are distinct. */
export function thinned([n, sum, squares]: Moments, share: number): Moments {
  if (n === 0 || share === 1) return [n, sum, squares];
  const left = Math.max(1, Math.round(n * share));
  return [left, (sum * left) / n, (squares * left) / n];
}

/**
 * The rule of three, for values that are all alike: they do not rule out that about 3 in `n` are otherwise. Those are
 * taken to be off by as much as the value itself, and by at least 1.
 */
export const reachWithoutVariance = (mean: number, n: number): number =>
  (1 - 0.05 ** (1 / n)) * Math.max(1, Math.abs(mean));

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
  const spread = squares - sum * mean;
  const reach =
    spread > 1e-10 * squares
      ? jStat.studentt.inv(0.975, n - 1) * Math.sqrt(spread / (n - 1) / n)
      : reachWithoutVariance(mean, n);
  return { mean: tidy(mean), low: tidy(Math.max(0, mean - reach)), high: tidy(Math.min(most, mean + reach)), n };
}

/** From values in rising order and how often each came up. The bounds are order statistics, which need six values. */
export function medianOf(counts: readonly (readonly [value: number, count: number])[], share = 1): Median | undefined {
  const n = Math.round(share * counts.reduce((sum, [, count]) => sum + count, 0));
  if (n < 6) return undefined;
  const at = (rank: number) => {
    let passed = 0;
    for (const [value, count] of counts) {
      passed += count * share;
      if (passed >= rank - 1e-6) return value;
    }
    return Number.NaN;
  };
  const outer = Math.max(1, Math.floor((n + 1 - Z * Math.sqrt(n)) / 2));
  return { median: at(Math.ceil(n / 2)), low: at(outer), high: at(n + 1 - outer), n };
}
