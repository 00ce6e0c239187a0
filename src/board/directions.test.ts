import { expect, test } from "vitest";
import {
  COMPASS_DIRECTIONS,
  FACINGS,
  type Facing,
  left,
  opposite,
  type RelativeDirection,
  resolveRelative,
  right,
  SPATIAL_DIRECTIONS,
} from "./directions.js";

const SQUARE: Facing[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const HEXAGONAL: Facing[] = ["NNE", "E", "SSE", "SSW", "W", "NNW"];

test.each<[RelativeDirection, Facing, number, Facing[], string]>([
  ["Forward", "N", 0, SQUARE, "N"],
  ["Forward", "N", 3, SQUARE, "SE"],
  ["Forward", "N", 0, HEXAGONAL, ""],
  ["Forward", "N", 1, HEXAGONAL, "NNE"],
  ["Leftward", "S", 0, SQUARE, "E"],
  ["Forwards", "S", 0, SQUARE, "SE S SW"],
  ["Backwards", "N", 0, HEXAGONAL, "SSE SSW"],
  ["Leftwards", "N", 0, SQUARE, "NW W SW"],
  ["Rightwards", "N", 0, SQUARE, "NE E SE"],
  ["FL", "N", 0, HEXAGONAL, "NNW"],
  ["FRR", "N", 0, SQUARE, "E"],
  ["BL", "N", 0, SQUARE, "SE"],
  ["FR", "N", 1, ["In", "Out"], ""],
  ["Backward", "CW", 0, ["CW", "CCW"], "CCW"],
  ["Backward", "USE", 0, ["DNW"], "DSW"],
])("%s for a piece facing %s with rotation %i", (relative, facing, rotation, supported, expected) => {
  expect(resolveRelative(relative, facing, rotation, supported).join(" ")).toBe(expected);
});

test("every facing is the opposite of its opposite", () => {
  expect(FACINGS.map(opposite).map(opposite)).toEqual(FACINGS);
  expect(FACINGS.filter((facing) => opposite(facing) === facing)).toEqual([]);
});

test("a left turn undoes a right turn, on the flat and on a slope", () => {
  const facings = [...COMPASS_DIRECTIONS, ...SPATIAL_DIRECTIONS];
  expect(facings.map(right).map(left)).toEqual(facings);
});
