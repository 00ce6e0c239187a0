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

/** The same in space, where a path that climbs and then falls is not straight. */
export function bendInSpace(a: Point, b: Point, c: Point): number {
  if (a.z === b.z && b.z === c.z) return bend(a, b, c);
  const [u, v] = [
    [b.x - a.x, b.y - a.y, b.z - a.z],
    [c.x - b.x, c.y - b.y, c.z - b.z],
  ];
  const along = u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
  const across = Math.hypot(u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]);
  return along > 0 ? across / along : Number.POSITIVE_INFINITY;
}
