/** Geometry as seen from above. Boards are full of exact ties, and the order of operations decides how they fall. */

import { bearing, EPSILON, flatDistance, turn } from "../drafting/plane.js";
import type { Point } from "../graph.js";

const FULL_TURN = 2 * Math.PI;

export function squaredDistance(a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

export const positiveAngle = (angle: number): number => (angle < 0 ? angle + FULL_TURN : angle);

/** The nearest of 16 directions, counted anticlockwise from east. */
export function sixteenth(from: Point, to: Point): number {
  const arc = FULL_TURN / 16;
  return Math.trunc((positiveAngle(bearing(from, to)) + arc / 2) / arc) % 16;
}

export function distanceToLine(point: Point, a: Point, b: Point): number {
  if (Math.abs(b.x - a.x) + Math.abs(b.y - a.y) < EPSILON) return flatDistance(point, a);
  const area = turn(a, b, point);
  return Math.sqrt((area * area) / squaredDistance(a, b));
}

/** The tangent of the angle by which a path through three points turns; infinite from a right angle on. */
export function bend(a: Point, b: Point, c: Point): number {
  const inX = b.x - a.x;
  const inY = b.y - a.y;
  const outX = c.x - b.x;
  const outY = c.y - b.y;
  const along = outX * inX + outY * inY;
  return along > 0 ? Math.abs((outY * inX - outX * inY) / along) : Number.POSITIVE_INFINITY;
}
