import { expect, test } from "vitest";
import { limitsOf } from "./limits.js";

test("each level has more work and more time than the one below, and no more lapses", () => {
  for (let level = 2; level <= 8; level++) {
    const [below, own] = [limitsOf({ level: level - 1 }), limitsOf({ level })];
    expect(own.iterations).toBeGreaterThanOrEqual(2 * below.iterations);
    expect(own.seconds).toBeGreaterThan(1.8 * below.seconds);
    expect(own.lapses).toBeLessThanOrEqual(below.lapses);
  }
});

test.each([
  [{}, 1, Infinity],
  [{ level: 8 }, 24, 100_000],
  [{ level: 8, seconds: 60 }, 60, Infinity],
  [{ level: 8, iterations: 1e6 }, Infinity, 1e6],
  [{ level: 3, iterations: 1e6 }, Infinity, 40],
])("%o allows %d seconds and %d iterations", (options, seconds, iterations) => {
  expect(limitsOf(options)).toMatchObject({ seconds, iterations });
});
