import { expect, it } from "vitest";
import { cos, sin } from "./trig.js";

it("keeps the rounding error of a half turn, on which the order of edges depends", () => {
  expect(sin(Math.PI)).toBe(1.2246467991473532e-16);
  expect(cos(Math.PI / 2)).toBe(6.123233995736766e-17);
});

it("stays within the last bit of the built-in functions", () => {
  for (let angle = -40; angle < 40; angle += 0.173) {
    expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(Number.EPSILON);
    expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(Number.EPSILON);
  }
});
