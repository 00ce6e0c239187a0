/** Measures of points on the page. */
import { between, distance, polyline, type Spot, xy } from "./shapes.js";

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxAround(points: readonly Spot[], margin = 0): Box {
  const edge = (axis: "x" | "y", pick: (a: number, b: number) => number) =>
    points.reduce((best, point) => pick(best, point[axis]), points[0]?.[axis] ?? 0);
  return {
    ...{ left: edge("x", Math.min) - margin, right: edge("x", Math.max) + margin },
    ...{ top: edge("y", Math.min) - margin, bottom: edge("y", Math.max) + margin },
  };
}

export const cornersOf = ({ left, top, right, bottom }: Box): Spot[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];
export const centreOf = ({ left, top, right, bottom }: Box): Spot => ({ x: (left + right) / 2, y: (top + bottom) / 2 });
export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const shifted = ({ x, y }: Spot, right: number, down: number): Spot => ({ x: x + right, y: y + down });
export const offset = (from: Spot, to: Spot): Spot => ({ x: to.x - from.x, y: to.y - from.y });
/** In turns, clockwise from straight up. */
export const bearing = (from: Spot, to: Spot): number => Math.atan2(to.x - from.x, from.y - to.y) / (2 * Math.PI);

export function meanOf(points: readonly Spot[]): Spot {
  const mean = (axis: "x" | "y") => points.reduce((sum, point) => sum + point[axis], 0) / (points.length || 1);
  return { x: mean("x"), y: mean("y") };
}

const cross = (a: Spot, b: Spot, c: Spot) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** Positive for a polygon that runs clockwise on the page. */
export const areaOf = (corners: readonly Spot[]): number =>
  corners.reduce((sum, corner, i) => sum + cross(corners[0], corner, corners[(i + 1) % corners.length]), 0) / 2;

export const isStraight = (a: Spot, b: Spot, c: Spot): boolean =>
  Math.abs(cross(a, b, c)) < 0.05 * distance(a, c) && distance(a, c) > Math.max(distance(a, b), distance(b, c));

export function hullOf(points: readonly Spot[]): Spot[] {
  const sorted = points.toSorted((a, b) => Math.round(a.x) - Math.round(b.x) || a.y - b.y);
  const half = (ordered: readonly Spot[]) => {
    const chain: Spot[] = [];
    for (const point of ordered) {
      while (chain.length > 1 && cross(chain[chain.length - 2], chain[chain.length - 1], point) <= 1) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  };
  return points.length < 3 ? [...points] : [...half(sorted), ...half(sorted.toReversed())];
}

export function distanceToLine(point: Spot, a: Spot, b: Spot): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (distance(a, b) ** 2 || 1);
  return distance(point, between(a, b, Math.max(0, Math.min(1, along))));
}

/** For each point, the distance to the nearest that does not coincide with it; infinite if there is none. */
export function clearances(points: readonly Spot[]): number[] {
  const order = [...points.keys()].sort((a, b) => points[a].x - points[b].x);
  const nearest = points.map(() => Number.POSITIVE_INFINITY);
  for (const [place, index] of order.entries())
    for (const step of [-1, 1])
      for (let other = place + step; other >= 0 && other < order.length; other += step) {
        if (Math.abs(points[order[other]].x - points[index].x) >= nearest[index]) break;
        const gap = distance(points[order[other]], points[index]);
        if (gap > 1e-3) nearest[index] = Math.min(nearest[index], gap);
      }
  return nearest;
}

/** Path data for many segments, in which those that continue each other are one. */
export function joined(segments: readonly (readonly [Spot, Spot])[]): string {
  const order = (a: Spot, b: Spot) => Math.round(a.x) - Math.round(b.x) || a.y - b.y;
  const runs: Spot[][] = [];
  const ending = new Map<string, Spot[][]>();
  for (const [from, to] of segments.map((ends) => ends.toSorted(order)).sort(([a], [b]) => order(a, b))) {
    const found = ending.get(xy(from))?.find(([start, end]) => end.x === from.x && isStraight(start, from, to));
    const run = found ?? [from, to];
    if (found) run[1] = to;
    else runs.push(run);
    ending.set(xy(to), [...(ending.get(xy(to)) ?? []), run]);
  }
  return runs.map(polyline).join("");
}
