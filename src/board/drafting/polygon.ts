import type { Point } from "../graph.js";
import { checkSize, checkVertices } from "../limits.js";
import { EPSILON, heading, midpoint, plus, rotation, times, turn } from "./plane.js";

export type Polygon = readonly Point[];

export function isClockwise(polygon: Polygon): boolean {
  let area = 0;
  for (let n = 0; n < polygon.length; n++) {
    const next = polygon[(n + 1) % polygon.length];
    area += polygon[n].x * next.y - next.x * polygon[n].y;
  }
  return area < 0;
}

/** By the even-odd rule. A point on a top or right side is inside, and one on a bottom or left side is not. */
export function contains(polygon: Polygon, { x, y }: Point): boolean {
  let inside = false;
  for (let n = 0; n < polygon.length; n++) {
    const a = polygon[n];
    const b = polygon[(n || polygon.length) - 1];
    if (a.y < y !== b.y < y && a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x) < x) inside = !inside;
  }
  return inside;
}

/**
 * Nudges each corner a little way to its left, so that a clockwise outline takes in the points that lie on it. An
 * anticlockwise outline shrinks, and leaves them out.
 */
export function nudged(polygon: Polygon): Polygon {
  return polygon.map((corner, n) => {
    const before = polygon[(n || polygon.length) - 1];
    const after = polygon[(n + 1) % polygon.length];
    const reach = turn(before, corner, after) < EPSILON ? 0.1 : -0.1;
    return plus(corner, midpoint(times(heading(before, corner), reach), times(heading(after, corner), reach)));
  });
}

/** Repeats a run of corners around the origin, `copies` times in all. A negative number goes clockwise. */
export function rosette(corners: Polygon, copies: number): Polygon {
  checkSize("rotations", Math.abs(copies));
  checkVertices(corners.length * Math.abs(copies));
  const run = copies < 0 ? corners.toReversed() : corners;
  const whole = [...run];
  const step = (2 * Math.PI) / copies;
  for (let copy = 1, angle = step; copy < Math.abs(copies); copy++, angle += step) {
    const rotate = rotation(angle);
    for (const corner of run) whole.push(rotate(corner));
  }
  return whole;
}
