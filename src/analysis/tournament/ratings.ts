/**
 * Bradley-Terry ratings on the Elo scale, with profile-likelihood intervals. Standard errors and the bootstrap were
 * passed over: both mislead when one agent wins nearly every match, which is common here.
 */

export interface Rating {
  /** The field averages 0. A lead of 400 stands for odds of 10 to 1. */
  readonly elo: number;
  /** The 95% interval. */
  readonly low: number;
  readonly high: number;
}

/** `[a][b]` is the points that agent `a` took from agent `b`. */
export type CrossTable = readonly (readonly number[])[];

const ELO = 400 / Math.LN10;
/** Of a normal prior with a deviation of 1,000 Elo, which keeps the rating of a perfect record finite. */
const PRECISION = (ELO / 1000) ** 2;
/** Half the 95th percentile of chi-squared with one degree of freedom. */
const DROP = 1.920729;

const dot = (a: readonly number[], b: readonly number[]) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const softplus = (x: number) => Math.max(x, 0) + Math.log1p(Math.exp(-Math.abs(x)));

function logPosterior(points: CrossTable, strengths: readonly number[]): number {
  let sum = (-PRECISION * dot(strengths, strengths)) / 2;
  for (const [a, row] of points.entries())
    for (const [b, taken] of row.entries()) sum -= taken * softplus(strengths[b] - strengths[a]);
  return sum;
}

/** Solves equations whose last column is their right-hand side. A positive definite matrix needs no pivoting. */
function solve(rows: number[][]): number[] {
  for (const [i, pivot] of rows.entries())
    for (const row of rows) {
      const factor = row === pivot ? 0 : row[i] / pivot[i];
      for (let column = i; column <= rows.length; column++) row[column] -= factor * pivot[column];
    }
  return rows.map((row, i) => row[rows.length] / row[i]);
}

function newtonStep(points: CrossTable, strengths: readonly number[], pull: readonly number[]): number[] {
  const size = points.length;
  return solve(
    strengths.map((own, a) => {
      const row = [...strengths.map((_, b) => (a === b ? PRECISION : 0)), pull[a] - PRECISION * own];
      for (const [b, other] of strengths.entries()) {
        const played = points[a][b] + points[b][a];
        const expected = 1 / (1 + Math.exp(other - own));
        const information = played * expected * (1 - expected);
        row[a] += information;
        row[b] -= information;
        row[size] += points[a][b] - played * expected;
      }
      return row;
    }),
  );
}

/** The strengths at which the log posterior, tilted by `pull`, is greatest. */
function fit(points: CrossTable, pull: readonly number[], start: readonly number[]): readonly number[] {
  const height = (at: readonly number[]) => logPosterior(points, at) + dot(pull, at);
  let here = start;
  for (let steps = 0; steps < 100; steps++) {
    let step = newtonStep(points, here, pull);
    const ahead = () => here.map((strength, i) => strength + step[i]);
    const isSmall = () => dot(step, step) < 1e-12;
    const floor = height(here);
    while (!isSmall() && height(ahead()) < floor) step = step.map((part) => part / 2);
    if (isSmall()) break;
    here = ahead();
  }
  return here;
}

/** Pulls one agent away from the field, while the others settle, until the fit is worse by `DROP`. */
function bound(points: CrossTable, best: readonly number[], agent: number, direction: number): number {
  const floor = logPosterior(points, best) - DROP;
  let [weak, strong, at] = [0, Number.POSITIVE_INFINITY, best];
  for (let force = 1, tries = 0; tries < 60 && strong - weak > 1e-4 * force; tries++) {
    const pull = best.map((_, i) => direction * force * (Number(i === agent) - 1 / best.length));
    at = fit(points, pull, at);
    if (logPosterior(points, at) > floor) weak = force;
    else strong = force;
    force = Math.min(2 * force, (weak + strong) / 2);
  }
  return at[agent];
}

/** An agent that has met no other has no rating. */
export function rate(table: CrossTable): (Rating | undefined)[] {
  const rated = [...table.keys()].filter((a) => table.some((row, b) => row[a] + table[a][b] > 0));
  const points = rated.map((a) => rated.map((b) => table[a][b]));
  const zeros = rated.map(() => 0);
  const best = fit(points, zeros, zeros);
  // Adding 0 turns a negative zero into a plain one.
  const scaled = (strength: number) => Math.round(ELO * strength) + 0;
  return table.map((_, agent) => {
    const i = rated.indexOf(agent);
    if (i < 0) return undefined;
    return { elo: scaled(best[i]), low: scaled(bound(points, best, i, -1)), high: scaled(bound(points, best, i, 1)) };
  });
}
