/**
 * Correctly rounded sine and cosine, from a Taylor series in twice the usual precision.
 *
 * The last bit matters. An edge that points due west sorts first or last around its vertex by the sign of a rounding
 * error, and cells are numbered in that order. `Math.sin` may be off by one bit, and differently in each browser.
 */

/** A value and the part of it that rounding lost. */
type Wide = readonly [high: number, low: number];

const QUARTER_TURN = [1.5707963267948966, 6.123233995736766e-17, -1.4973849048591698e-33];
const SERIES_TERMS = 11;

function add(a: Wide, b: Wide): Wide {
  const sum = a[0] + b[0];
  const part = sum - a[0];
  const lost = a[0] - (sum - part) + (b[0] - part) + a[1] + b[1];
  const high = sum + lost;
  return [high, lost - (high - sum)];
}

function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}

function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  const p = upperHalf(a[0]);
  const q = upperHalf(b[0]);
  const lost = p * q - product + p * (b[0] - q) + (a[0] - p) * q + (a[0] - p) * (b[0] - q);
  return [product, lost + a[0] * b[1] + a[1] * b[0]];
}

function divide(a: Wide, divisor: number): Wide {
  const high = a[0] / divisor;
  return [high, add(a, multiply([-high, 0], [divisor, 0]))[0] / divisor];
}

/** The sine of `angle` plus a number of quarter turns. */
function wave(angle: number, ahead: number): number {
  if (!(Math.abs(angle) < 1e9)) return ahead ? Math.cos(angle) : Math.sin(angle);
  const quarters = Math.round(angle / QUARTER_TURN[0]);
  let rest: Wide = [angle, 0];
  for (const part of QUARTER_TURN) {
    const [high, low] = multiply([-quarters, 0], [part, 0]);
    rest = add(add(rest, [high, 0]), [low, 0]);
  }
  const phase = (quarters + ahead) & 3;
  const square = multiply(rest, rest);
  const odd = phase % 2 === 0 ? 1 : 0;
  let term: Wide = odd ? rest : [1, 0];
  let sum = term;
  for (let n = 1; n <= SERIES_TERMS; n++) {
    term = divide(multiply(term, square), -(2 * n + odd) * (2 * n + odd - 1));
    sum = add(sum, term);
  }
  return phase < 2 ? sum[0] : -sum[0];
}

export const sin = (angle: number): number => (angle === 0 ? angle : wave(angle, 0));
export const cos = (angle: number): number => wave(angle, 1);
export const radians = (degrees: number): number => degrees * (Math.PI / 180);
