/** Fits the points of a board onto a grid of characters, keeping its shape as far as a terminal can. */
import type { Point } from "../../board/index.js";
import type { Spot } from "./canvas.js";

export type Line = readonly [Point, Point];
export type Place = (point: Point) => Spot;

/** The characters that each point needs to itself. */
export interface Room {
  readonly columns: number;
  readonly rows: number;
}

const WIDEST = 200;
const TALLEST = 120;
/** A board that needs more rows to show its lines reads better without them. */
const TALLEST_WITH_LINES = 60;
/** A character is about twice as tall as it is wide. */
const ASPECT = 2;
const TOLERANCE = 0.02;

/** Where any point of the plane lies, or undefined if `points` cannot be kept apart on a screen. */
export function fitGrid(points: readonly Point[], lines: readonly Line[], room: Room): Place | undefined {
  if (points.length * room.columns * room.rows > WIDEST * TALLEST) return undefined;
  const nearest = leastDistance(points);
  if (nearest === 0) return undefined;
  const x = axis(
    points.map((point) => point.x),
    nearest,
    6,
  );
  const y = axis(
    points.map((point) => -point.y),
    nearest,
    2,
  );
  for (let down = 1; down * y.steps <= (lines.length > 0 ? TALLEST_WITH_LINES : TALLEST); down++) {
    const natural = Math.max(1, Math.floor((ASPECT * down * x.unit) / y.unit + 0.25));
    // A board may be stretched sideways to make room for wide pieces, but it is better drawn taller than distorted.
    const stretched = Math.max(room.columns, Math.ceil(natural * 1.5));
    for (let across = natural; across <= stretched && across * x.steps <= WIDEST; across++) {
      const place = (point: Point): Spot => ({
        column: Math.round(x.step(point.x) * across),
        row: Math.round(y.step(-point.y) * down),
      });
      const isVisible = ([from, to]: Line) => Math.abs(place(from).row - place(to).row) !== 1;
      if (areApart(points.map(place), room) && lines.every(isVisible)) return place;
    }
  }
  return undefined;
}

function leastDistance(points: readonly Point[]): number {
  const sorted = points.toSorted((a, b) => a.x - b.x);
  let least = Number.POSITIVE_INFINITY;
  for (const [i, a] of sorted.entries())
    for (let j = i + 1; j < sorted.length && sorted[j].x - a.x < least; j++)
      least = Math.min(least, Math.hypot(sorted[j].x - a.x, sorted[j].y - a.y));
  return Number.isFinite(least) ? least : 1;
}

/** Counts in the board's own spacing if it has one, so that rows and columns come out even; else in `parts` of a gap. */
function axis(values: readonly number[], nearest: number, parts: number) {
  const sorted = values.toSorted((a, b) => a - b);
  const [first, extent] = [sorted[0], sorted[sorted.length - 1] - sorted[0]];
  const isSpacing = (unit: number) =>
    sorted.every((value) => Math.abs((value - first) / unit - Math.round((value - first) / unit)) < TOLERANCE);
  const gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
  const least = Math.min(extent || nearest, ...gaps.filter((gap) => gap > nearest * TOLERANCE));
  const spacing = [least, least / 2].find((unit) => unit > nearest / 4.5 && isSpacing(unit));
  const unit = spacing ?? nearest / parts;
  // The nudge keeps points on one line from rounding to different sides.
  return { unit, steps: Math.max(1, extent / unit), step: (value: number) => (value - first) / unit + 1e-3 };
}

function areApart(spots: readonly Spot[], { columns, rows }: Room): boolean {
  const taken = new Set<number>();
  for (const { column, row } of spots)
    for (let down = 0; down < rows; down++)
      for (let across = 0; across < columns; across++) {
        const key = (row + down) * 2 * WIDEST + column + across;
        if (taken.has(key)) return false;
        taken.add(key);
      }
  return true;
}
