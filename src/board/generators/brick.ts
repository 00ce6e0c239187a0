import { Draft } from "../drafting/draft.js";
import { point } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkSites } from "../limits.js";
import { checkLengths } from "./lattice.js";

export const BRICK_SHAPES = ["Square", "Rectangle", "Limping", "Diamond", "Prism", "Spiral"] as const;
export type BrickShape = (typeof BRICK_SHAPES)[number];

/** Lays a brick with a vertex at every whole point of its border, clockwise from its bottom left. */
function lay(draft: Draft, x: number, y: number, width: number, height: number): void {
  const border: Point[] = [];
  for (let n = 0; n < height; n++) border.push(point(x, y + n));
  for (let n = 0; n < width; n++) border.push(point(x + n, y + height));
  for (let n = height; n > 0; n--) border.push(point(x + width, y + n));
  for (let n = width; n > 0; n--) border.push(point(x + n, y));
  const ring = border.map((spot) => draft.nodeAt(spot));
  draft.joinRing(ring);
  draft.addFace(ring);
}

/** Lays a brick in a course whose bricks start before `end`. Trimming cuts off the halves that stick out at the sides. */
function layInCourse(draft: Draft, x: number, y: number, end: number, trim: boolean): void {
  if (trim && x === 0) lay(draft, 1, y, 1, 1);
  else lay(draft, x, y, trim && x === end - 1 ? 1 : 2, 1);
}

function wall(draft: Draft, rows: number, columns: number, trim: boolean): void {
  checkSites(rows * columns);
  const end = 2 * columns + 1;
  for (let y = 0; y < rows; y++) for (let x = y % 2; x < end; x += 2) layInCourse(draft, x, y, end, trim);
}

function diamond(draft: Draft, side: number, rows: number, trim: boolean): void {
  checkSites(side * side);
  for (let y = 0; y < rows; y++) {
    for (let x = (y + 1) % 2; x < 2 * side; x += 2) {
      const [rising, falling] = [x + y - side + 1, y - x + side - 1];
      if (Math.min(rising, falling) >= 0 && Math.max(rising, falling) < 2 * side)
        layInCourse(draft, x, y, 2 * side, trim);
    }
  }
}

/** Square rings of bricks around a half brick, each side butting against the next. */
function pinwheel(draft: Draft, rings: number): void {
  checkSites(2 * rings * (rings - 1) + 1);
  const middle = rings - 1;
  if (rings > 0) lay(draft, middle, middle, 1, 1);
  for (let ring = 1; ring < rings; ring++) {
    const [low, high] = [middle - ring, middle + ring];
    for (let along = low; along < high; along += 2) {
      lay(draft, low, along + 1, 1, 2);
      lay(draft, along + 1, high, 2, 1);
      lay(draft, high, along, 1, 2);
      lay(draft, along, low, 2, 1);
    }
  }
}

export function bricks(shape: BrickShape, size: number, second: number | undefined, trim: boolean): Draft {
  checkLengths(size, second);
  const draft = new Draft();
  if (shape === "Spiral") pinwheel(draft, size);
  else if (shape === "Diamond") diamond(draft, size, 2 * size, trim);
  else if (shape === "Prism") diamond(draft, size, 2 * size + Math.min(second ?? size, 1), trim);
  else wall(draft, size, shape === "Limping" ? size + 1 : (second ?? size), trim);
  return draft.claim("Brick").renumber();
}
