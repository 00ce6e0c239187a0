/**
 * A group-sequential rule for intervals of a fixed width. Stopping as soon as an interval is narrow enough would favour
 * lopsided samples, and lose coverage. So it looks only a few times, and asks whether the matches would suffice even for
 * the rate in the interval that is nearest to a half.
 */
import { type Rate, Z } from "../statistics/intervals.js";

/** As shares of the matches that suffice for any rate. Those beyond 1 make up for matches that were repeated. */
const LOOKS = [0.25, 0.5, 0.75, 1, 1.25, 2];

/** The distinct matches that give a rate this precision, in percentage points. */
export const matchesFor = (precision: number, rate = 0.5): number =>
  Math.ceil(Z ** 2 * (rate * (1 - rate) * (100 / precision) ** 2 + 1));

/** After how many matches to look, and not before `least`. */
export function looksFor(precision: number, least: number, mayRepeat: boolean): number[] {
  const looks = LOOKS.filter((share) => mayRepeat || share <= 1).map((share) =>
    Math.ceil(share * matchesFor(precision)),
  );
  return [...(least > 0 ? [least] : []), ...looks.filter((look) => look > least)];
}

export const isWithin = ({ rate, low, high }: Rate, precision: number): boolean =>
  100 * Math.max(rate - low, high - rate) <= precision;

export const mayStop = (rate: Rate, precision: number): boolean =>
  isWithin(rate, precision) && rate.n >= matchesFor(precision, Math.max(rate.low, Math.min(rate.high, 0.5)));
