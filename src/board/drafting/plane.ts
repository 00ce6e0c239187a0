import type { Point } from "../graph.js";
import { cos, sin } from "./trig.js";

export const EPSILON = 1e-7;
export const ROOT_3 = Math.sqrt(3);

export function point(x: number, y: number, z = 0): Point {
  return { x, y, z };
}

export const ORIGIN = point(0, 0);

export function polar(radius: number, angle: number): Point {
  return point(radius * cos(angle), radius * sin(angle));
}

export function plus(a: Point, b: Point): Point {
  return point(a.x + b.x, a.y + b.y, a.z + b.z);
}

export function minus(a: Point, b: Point): Point {
  return point(a.x - b.x, a.y - b.y, a.z - b.z);
}

export function times(a: Point, factor: number): Point {
  return point(a.x * factor, a.y * factor, a.z * factor);
}

export function midpoint(a: Point, b: Point): Point {
  return point((a.x + b.x) / 2, (a.y + b.y) / 2, (a.z + b.z) / 2);
}

/** The point a fraction of the way from `a` to `b`. */
export function between(a: Point, b: Point, fraction: number): Point {
  return plus(a, times(minus(b, a), fraction));
}

export function mean(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  let z = 0;
  for (const p of points) {
    x += p.x;
    y += p.y;
    z += p.z;
  }
  return point(x / points.length, y / points.length, z / points.length);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** The distance as seen from above. */
export function flatDistance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The direction from one point to another, with length 1. */
export function heading(from: Point, to: Point): Point {
  const length = distance(from, to);
  const { x, y, z } = minus(to, from);
  return length < EPSILON ? point(x, y, z) : point(x / length, y / length, z / length);
}

export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

/** A quarter turn anticlockwise. */
export function leftOf(vector: Point): Point {
  return point(-vector.y, vector.x);
}

/** An anticlockwise rotation about `centre`. */
export function rotation(angle: number, centre = ORIGIN): (p: Point) => Point {
  const c = cos(angle);
  const s = sin(angle);
  return (p) => {
    const dx = p.x - centre.x;
    const dy = p.y - centre.y;
    return point(centre.x + dx * c - dy * s, centre.y + dy * c + dx * s, p.z);
  };
}

/** Positive where the path from `a` through `b` to `c` turns left. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

/**
 * How far along `ab` it meets `cd`, as a fraction. A meeting counts only if it lies further than `margin` (another
 * fraction) from the ends of both.
 */
export function meeting(a: Point, b: Point, c: Point, d: Point, margin: number): number | undefined {
  const slant = (d.x - c.x) * (b.y - a.y) - (d.y - c.y) * (b.x - a.x);
  if (Math.abs(slant) < EPSILON) return undefined;
  const onFirst = turn(c, d, a) * (-1 / slant);
  const onSecond = turn(a, b, c) * (1 / slant);
  return Math.min(onFirst, onSecond) > margin && Math.max(onFirst, onSecond) < 1 - margin ? onFirst : undefined;
}

export interface Bounds {
  readonly left: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
}

export function boundsOf(points: readonly Point[]): Bounds {
  if (points.length === 0) return { left: 0, bottom: 0, width: 0, height: 0 };
  let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.min(bottom, y);
    top = Math.max(top, y);
  }
  return { left, bottom, width: right - left, height: top - bottom };
}
