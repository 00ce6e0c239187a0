/** Plane geometry. Boards are full of exact ties, so the order of operations here decides which way they fall. */

export interface Flat {
  readonly x: number;
  readonly y: number;
}

export const EPSILON = 1e-7;
const TAU = 2 * Math.PI;

export function squaredDistance(a: Flat, b: Flat): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy;
}

export const distance = (a: Flat, b: Flat): number => Math.sqrt(squaredDistance(a, b));

/** Anticlockwise from east, between -π and π. */
export const angleOf = (from: Flat, to: Flat): number => Math.atan2(to.y - from.y, to.x - from.x);

export const positiveAngle = (angle: number): number => (angle < 0 ? angle + TAU : angle);

/** The nearest of 16 directions, counted anticlockwise from east. */
export function sixteenth(from: Flat, to: Flat): number {
  const arc = TAU / 16;
  return Math.trunc((positiveAngle(angleOf(from, to)) + arc / 2) / arc) % 16;
}

/** Positive when `point` lies left of the line from `a` to `b`. */
export const cross = (a: Flat, b: Flat, point: Flat): number =>
  (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

export function distanceToLine(point: Flat, a: Flat, b: Flat): number {
  if (Math.abs(b.x - a.x) + Math.abs(b.y - a.y) < EPSILON) return distance(point, a);
  const area = cross(a, b, point);
  return Math.sqrt((area * area) / squaredDistance(a, b));
}

/** The tangent of the angle by which a path through three points turns; infinite from a right angle on. */
export function bend(a: Flat, b: Flat, c: Flat): number {
  const inX = b.x - a.x;
  const inY = b.y - a.y;
  const outX = c.x - b.x;
  const outY = c.y - b.y;
  const along = outX * inX + outY * inY;
  return along > 0 ? Math.abs((outY * inX - outX * inY) / along) : Number.POSITIVE_INFINITY;
}

export function encloses(polygon: readonly Flat[], { x, y }: Flat): boolean {
  let inside = false;
  let before = polygon[polygon.length - 1];
  for (const corner of polygon) {
    if (corner.y < y !== before.y < y && (corner.x <= x || before.x <= x)) {
      if (corner.x + ((y - corner.y) / (before.y - corner.y)) * (before.x - corner.x) < x) inside = !inside;
    }
    before = corner;
  }
  return inside;
}

/** Whether segments `ab` and `cd` touch or cross. Parallel ones never do. */
export function segmentsMeet(a: Flat, b: Flat, c: Flat, d: Flat): boolean {
  const determinant = (d.x - c.x) * (b.y - a.y) - (d.y - c.y) * (b.x - a.x);
  if (Math.abs(determinant) < EPSILON) return false;
  const inRange = (part: number) => part >= -EPSILON && part <= 1 + EPSILON;
  return inRange(-cross(c, d, a) / determinant) && inRange(cross(a, b, c) / determinant);
}

export function mean(points: readonly Flat[]): Flat {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function boundsOf(points: readonly Flat[]): Bounds {
  const bounds = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.bottom = Math.min(bounds.bottom, y);
    bounds.top = Math.max(bounds.top, y);
  }
  return bounds;
}
