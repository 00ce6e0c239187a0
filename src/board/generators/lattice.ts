/** What the tilings share: a motif is stamped at chosen spots of a lattice, and points that are 1 apart are joined. */

import { Draft } from "../drafting/draft.js";
import { enclose } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { boundsOf, ORIGIN, plus, point, times } from "../drafting/plane.js";
import { contains, nudged, type Polygon } from "../drafting/polygon.js";
import type { Basis, Point, SiteUse } from "../graph.js";
import { checkCoordinate, checkSize, checkVertices, checkWork } from "../limits.js";

export type Lattice = (row: number, column: number) => Point;

/** Some of the spots in the first rows and columns of a lattice. */
export interface Patch {
  readonly rows: number;
  readonly columns: number;
  readonly has?: (row: number, column: number) => boolean;
}

/** A shape given by its corners, or by the lengths of its sides. */
export type Outline = { readonly corners: Polygon } | { readonly sides: readonly number[] };

/** Rows lie flat, and each starts half a step further left than the one below. */
export function slanted(across: number, up: number): Lattice {
  return (row, column) => point(across * (column - 0.5 * row), up * row);
}

/** Stands on a corner: rows climb to the left and columns to the right. */
export function upright(across: number, up: number): Lattice {
  return (row, column) => point(across * (column - row), up * (row + column) * 0.5);
}

export const patches = {
  rhombus: (rows: number, columns = rows): Patch => ({ rows, columns }),
  triangle: (side: number): Patch => ({ rows: side, columns: side, has: (row, column) => row <= column }),
  /** A hexagon with two opposite sides of their own length. */
  prism: (side: number, length = side): Patch => ({
    rows: side + length - 1,
    columns: side + length - 1,
    has: (row, column) => Math.abs(row - column) < side,
  }),
  /** Every second row is one shorter, so that both sides are ragged alike. */
  rectangle: (rows: number, columns: number): Patch => ({
    rows,
    columns: columns + rows,
    has: (row, column) => 2 * column >= row && column < columns + (row >> 1),
  }),
  /** Two triangles that overlap. */
  star: (arm: number): Patch => ({
    rows: 4 * arm + 1,
    columns: 4 * arm + 1,
    has: (row, column) =>
      (row <= 3 * arm && column >= arm && column - row <= arm) ||
      (row >= arm && column <= 3 * arm && row - column <= arm),
  }),
};

/** A size counts cells on a board of cells, so that it then takes one more vertex. */
export function inVertices(size: number, use: SiteUse): number {
  return use === "Cell" ? size + 1 : size;
}

export function checkLengths(...sizes: readonly (number | undefined)[]): void {
  for (const size of sizes) if (size !== undefined) checkSize("sites along a side", size);
}

export function spotsOf(lattice: Lattice, { rows, columns, has }: Patch): Point[] {
  checkWork(rows * columns);
  const spots: Point[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) if (has?.(row, column) ?? true) spots.push(lattice(row, column));
    checkVertices(spots.length);
  }
  return spots;
}

/** A block of rows and columns, both ends included. */
export interface Window {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/**
 * The rows and columns in which spots inside an outline are sought. The outline's x and y stand in for columns and rows
 * whatever the lattice, so a wide outline on a slanted one can lose a corner.
 */
export function windowOn(outline: Polygon, margin: number): Window {
  const { left, bottom, width, height } = boundsOf(nudged(outline));
  checkCoordinate(Math.max(Math.abs(left), Math.abs(bottom)));
  return {
    left: Math.trunc(left) - margin,
    right: Math.trunc(left + width) + margin,
    bottom: Math.trunc(bottom) - margin,
    top: Math.trunc(bottom + height) + margin,
  };
}

export function spotsInside(lattice: Lattice, outline: Polygon, margin: number): Point[] {
  const { left, right, bottom, top } = windowOn(outline, margin);
  const [rows, columns] = [top - bottom + 1, right - left + 1];
  checkWork(rows * columns * outline.length);
  const border = nudged(outline);
  const shifted: Lattice = (row, column) => lattice(bottom + row, left + column);
  return spotsOf(shifted, { rows, columns, has: (row, column) => contains(border, shifted(row, column)) });
}

/** Sides are walked from the origin, each after a turn to the next of four `strides`. A negative side turns the other way. */
export function squareCorners(outline: Outline, strides: readonly Point[]): Polygon {
  if ("corners" in outline) return outline.corners;
  let facing = 3;
  let corner = ORIGIN;
  const rest = outline.sides.map((side) => {
    checkLengths(Math.abs(side));
    facing = (facing + (side < 0 ? 3 : 1)) % 4;
    corner = plus(corner, times(strides[facing], side));
    return corner;
  });
  return rest.length > 0 ? [ORIGIN, ...rest] : [];
}

/** Rows gained by a step in each of six directions, clockwise from east. Columns are the same list, one place behind. */
const ROW_STEPS = [0, -1, -1, 0, 1, 1];

/**
 * Sides are walked from the origin, first to the east, with a sixth of a right turn between them. They count the spots
 * at both ends, and repeat until there are five. A side under -1 only turns left.
 */
export function hexagonCorners(outline: Outline, lattice: Lattice): Polygon {
  if ("corners" in outline) return outline.corners;
  const { sides } = outline;
  if (sides.length === 0) return [];
  const corners = [lattice(0, 0)];
  let [row, column, facing] = [0, 0, 5];
  for (let n = 0; n < Math.max(5, sides.length); n++) {
    const side = sides[n % sides.length];
    checkLengths(Math.abs(side));
    facing = (facing + (side < -1 || side === 0 ? 5 : 1)) % 6;
    if (side < 2) continue;
    row += (side - 1) * ROW_STEPS[facing];
    column += (side - 1) * ROW_STEPS[(facing + 5) % 6];
    corners.push(lattice(row, column));
  }
  return corners;
}

/** Stamps a motif at each spot. Points that coincide become one node. */
export function stamp(spots: readonly Point[], motif: readonly Point[]): Draft {
  const draft = new Draft();
  for (const spot of spots) for (const offset of motif) draft.nodeAt(plus(spot, offset));
  return draft;
}

export function singlePrecision({ x, y, z }: Point): Point {
  return point(Math.fround(x), Math.fround(y), Math.fround(z));
}

/** The tiling that a motif makes, or that the spots themselves make. Its coordinates have single precision. */
export function tile(basis: Basis, spots: readonly Point[], motif?: readonly Point[]): Draft {
  const draft = motif ? stamp(spots, motif).move(singlePrecision) : new Draft();
  if (!motif) for (const spot of spots) draft.addNode(singlePrecision(spot));
  joinUnits(draft, 0.01);
  return enclose(draft).claim(basis);
}
