/** The tests by which training tells a difference from chance. */

interface Sample {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
}

/** It is added to the sum of squares, so that a few equal results do not pass for certain. */
const DOUBT = 0.5;

export const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);

const squaresOf = (values: readonly number[], mean = meanOf(values)) =>
  values.reduce((sum, value) => sum + (value - mean) * (value - mean), 0);

export const sampleOf = (values: readonly number[]): Sample => ({
  mean: meanOf(values),
  error: Math.sqrt(DOUBT + squaresOf(values)) / Math.max(1, values.length),
});

/** By how many standard errors the first is ahead. */
export const lead = (a: Sample, b: Sample): number =>
  (a.mean - b.mean) / Math.sqrt(a.error * a.error + b.error * b.error);

/** Pearson's correlation, in its standard errors. It is 0 if either list does not vary. */
export function correlates(xs: readonly number[], ys: readonly number[]): number {
  const [x, y] = [meanOf(xs), meanOf(ys)];
  const products = xs.reduce((sum, value, i) => sum + (value - x) * (ys[i] - y), 0);
  return products * Math.sqrt(xs.length / (1e-9 + squaresOf(xs) * (DOUBT + squaresOf(ys))));
}
