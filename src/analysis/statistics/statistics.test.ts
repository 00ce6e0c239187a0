import { describe, expect, test } from "vitest";
import { SplitMix32 } from "../../ai/splitmix.js";
import { beyondChance, chanceBetween, chanceOf, gapBetween } from "./differences.js";
import { type Interval, type Moments, meanOf, medianOf, rateOf, scoreOf } from "./intervals.js";

const TRIALS = 2000;

const momentsOf = (values: readonly number[]): Moments => [
  values.length,
  values.reduce((sum, x) => sum + x, 0),
  values.reduce((sum, x) => sum + x * x, 0),
];

function coverage(truth: number, interval: (random: SplitMix32) => Omit<Interval, "n"> | undefined): number {
  const random = new SplitMix32(1);
  const found = Array.from({ length: TRIALS }, () => interval(random));
  return found.filter((one) => one && one.low <= truth && truth <= one.high).length / TRIALS;
}

const sample = (n: number, draw: () => number) => Array.from({ length: n }, draw);
const coin = (random: SplitMix32, chance: number, n: number) =>
  rateOf(sample(n, () => random.real()).filter((x) => x < chance).length, n);
const twoDice = (random: SplitMix32, n: number) => sample(n, () => random.below(6) + random.below(6) + 2);

describe("intervals", () => {
  test("agree with figures worked out by hand", () => {
    expect(rateOf(0, 10)).toEqual({ rate: 0, low: 0, high: 0.277533, n: 10 });
    expect(rateOf(50, 100)).toEqual({ rate: 0.5, low: 0.403832, high: 0.596168, n: 100 });
    // The standard error is 1, and Student's quantile for five degrees of freedom 2.571.
    expect(meanOf([6, 60, 630])?.high).toBeCloseTo(12.571, 2);
    expect(medianOf(sample(100, () => 0).map((_, i) => [i + 1, 1]))).toEqual({ median: 50, low: 40, high: 61, n: 100 });
  });

  test("claim nothing without data", () => {
    expect(rateOf(0, 0)).toMatchObject({ low: 0, high: 1 });
    expect(meanOf([1, 5, 25])).toBeUndefined();
    expect(scoreOf(momentsOf([0.5, 0.5, 0.5, 0.5])).low).toBeLessThan(0.3);
  });

  test("claim no certainty from values that are all alike, or from repeated matches", () => {
    const alike = (value: number, n: number) => meanOf([n, n * value, n * value * value]);
    expect(alike(9, 3).high).toBeGreaterThan(12);
    expect(chanceBetween(alike(9, 3), alike(900, 3))).toBeCloseTo(0.1);
    expect(chanceBetween(alike(9, 500), alike(16, 500))).toBeLessThan(1e-6);
    expect(gapBetween({ mean: 4, low: 4, high: 4, n: 2 }, { mean: 5, low: 5, high: 5, n: 2 }).low).toBeLessThan(0);
    expect(rateOf(200, 200, 1)).toEqual(rateOf(1, 1));
  });

  test.each([
    ["a rate", 0.3, (random: SplitMix32) => coin(random, 0.3, 30 + random.below(60))],
    ["a rare event", 0.02, (random: SplitMix32) => coin(random, 0.02, 300)],
    ["a score with draws", 0.5, (random: SplitMix32) => scoreOf(momentsOf(sample(40, () => random.below(3) / 2)))],
    ["a mean of few", 7, (random: SplitMix32) => meanOf(momentsOf(twoDice(random, 6)))],
    ["a difference of rates", 0.2, (random: SplitMix32) => gapBetween(coin(random, 0.3, 40), coin(random, 0.5, 70))],
    [
      "a median",
      0.5,
      (random: SplitMix32) =>
        medianOf(
          sample(50, () => random.real())
            .sort((a, b) => a - b)
            .map((x) => [x, 1]),
        ),
    ],
  ])("cover %s about 95 times in 100", (_, truth, interval) => {
    const covered = coverage(truth, interval);
    expect(covered).toBeGreaterThan(0.93);
    expect(covered).toBeLessThan(0.975);
  });
});

describe("many differences", () => {
  const gaps = (random: SplitMix32) =>
    Array.from({ length: 20 }, () => gapBetween(coin(random, 0.4, 60), coin(random, 0.4, 60)));

  test("seldom hold a false finding, though one of their intervals mostly leaves out 0", () => {
    const random = new SplitMix32(2);
    const families = Array.from({ length: 600 }, () => gaps(random));
    const share = (holds: (family: (typeof families)[0]) => boolean) => families.filter(holds).length / families.length;
    expect(share((family) => family.some(({ low, high }) => low > 0 || high < 0))).toBeGreaterThan(0.5);
    expect(share((family) => beyondChance(family.map(chanceOf)).includes(true))).toBeLessThan(0.08);
  });

  test("do not hide a real one", () => {
    const random = new SplitMix32(3);
    expect(
      beyondChance([gapBetween(coin(random, 0.2, 60), coin(random, 0.8, 60)), ...gaps(random)].map(chanceOf))[0],
    ).toBe(true);
  });
});
