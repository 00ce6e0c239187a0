/**
 * A race for a goal, by successive elimination: a variant drops out once the best that its interval allows is worse
 * than the worst that another's does.
 */
import { centreOf, type Estimate, type Mean } from "../statistics/intervals.js";
import { OFTEN } from "./judgement.js";
import type { Results } from "./results.js";

export type Goal = "balance" | "skill" | { readonly length: number };

/** How far a variant is from the goal. */
type Distance = Omit<Mean, "n">;

const exactly = (mean: number): Distance => ({ mean, low: mean, high: mean });
const OUT = exactly(Number.POSITIVE_INFINITY);
const UNKNOWN = { ...OUT, low: 0 };
/** 95% intervals are widened to about 99.7%, as a race looks at many of them, and several times. */
const CAUTION = 1.5;

function distanceFrom(target: number, estimate: Estimate | undefined): Distance {
  if (!estimate || estimate.n === 0) return UNKNOWN;
  const centre = centreOf(estimate);
  const [low, high] = [estimate.low, estimate.high].map((end) => centre + CAUTION * (end - centre) - target);
  return { mean: Math.abs(centre - target), low: Math.max(0, low, -high), high: Math.max(-low, high) };
}

/** By a proof, or else by the last agent. A game that fails or often times out meets no goal. */
export function distanceOf({ strengths, ladder, solved }: Results, goal: Goal): Distance {
  const last = strengths[strengths.length - 1];
  if (last.failed.rate > 0 || last.timeouts.low > OFTEN) return OUT;
  if (typeof goal === "object") return distanceFrom(goal.length, last.measures.length);
  if (goal === "balance" && solved !== undefined) return exactly(solved === "draw" ? 0 : 0.5);
  const parts =
    goal === "balance"
      ? last.scores.map((score) => distanceFrom(0.5, score))
      : ladder.map(({ score }) => distanceFrom(1, score));
  if (parts.length === 0) return UNKNOWN;
  const of = (key: keyof Distance) =>
    goal === "balance"
      ? Math.max(...parts.map((part) => part[key]))
      : parts.reduce((sum, part) => sum + part[key], 0) / parts.length;
  return { mean: of("mean"), low: of("low"), high: of("high") };
}

/** The places of the variants that are still in the race, the nearest to the goal first. */
export function leaders(variants: readonly Results[], goal: Goal): number[] {
  const distances = variants.map((one) => distanceOf(one, goal));
  const bar = Math.min(...distances.map(({ high }) => high));
  return [...distances.keys()]
    .filter((i) => distances[i] !== OUT && distances[i].low <= bar)
    .sort((a, b) => distances[a].mean - distances[b].mean || 0);
}
