/** Rows, columns, layers and labels, found by clustering positions. */

import type { Point } from "../graph.js";
import { type Bounds, boundsOf, distanceToLine, type Flat } from "./plane.js";

/** A division of the sites into rows, columns or layers. */
export interface Bands {
  /** The band of each site. */
  readonly of: readonly number[];
  /** The sites of each band, in order. */
  readonly sites: readonly (readonly number[])[];
}

/** The angles at which rows and columns run. */
export interface Slopes {
  readonly row: number;
  readonly column: number;
}

export interface Coordinates {
  readonly slopes: Slopes;
  readonly rows: Bands;
  readonly columns: Bands;
  readonly layers: Bands;
  readonly labels: readonly string[];
}

export interface CoordinateOptions {
  /** The rules ask for the layer of a site. Rows and columns then follow the lowest layer, and labels stay. */
  readonly layered?: boolean;
  /** The board is only room for tiles. Its labels stay even if they repeat. */
  readonly boardless?: boolean;
}

interface Fit {
  readonly of: number[];
  readonly error: number;
  readonly slope: number;
}

/** Sweeps up the values, and starts a new band at each that is more than `margin` from the mean of the last. */
function cluster(values: readonly number[], margin: number, slope: number): Fit {
  const of = new Array<number>(values.length).fill(0);
  let bands = 0;
  let error = 0;
  let total = 0;
  let size = 0;
  let last = 0;
  // As in Ludii, a band's error is that of its last member alone.
  const bandError = () => ((total / size - last) * (total / size - last)) / size;
  for (const site of values.map((_, i) => i).sort((a, b) => values[a] - values[b])) {
    if (size > 0 && Math.abs(values[site] - total / size) > margin) {
      error += bandError();
      bands++;
      total = 0;
      size = 0;
    }
    of[site] = bands;
    last = values[site];
    total += last;
    size++;
  }
  return { of, slope, error: error + bandError() + 0.01 * (bands + 1) };
}

function bandsOf(of: readonly number[]): Bands {
  const sites: number[][] = [];
  of.forEach((band, site) => {
    while (sites.length <= band) sites.push([]);
    sites[band].push(site);
  });
  return { of, sites };
}

const radians = (degrees: number) => (degrees / 180) * Math.PI;

/** Tries lines through `anchor` at each slope, and keeps the one whose distances to the sites cluster best. */
function bestFit(points: readonly Point[], bounds: Bounds, margin: number, anchor: Flat, slopes: readonly number[]) {
  const width = bounds.right - bounds.left;
  return slopes
    .map((slope) => {
      const along = { x: anchor.x + width * Math.cos(slope), y: anchor.y + width * Math.sin(slope) };
      return cluster(
        points.map((point) => distanceToLine(point, anchor, along)),
        margin,
        slope,
      );
    })
    .reduce((best, fit) => (fit.error < best.error ? fit : best));
}

/** One band for each distinct value on the ground layer. A site above that is in none keeps its clustered number. */
function exactBands(points: readonly Point[], axis: "x" | "y", clustered: Bands): Bands {
  const isNear = (a: number, b: number) => Math.abs(a - b) < 0.001;
  const values: number[] = [];
  for (const point of points) {
    if (point.z === 0 && !values.some((value) => isNear(value, point[axis]))) values.push(point[axis]);
  }
  const of = [...clustered.of];
  const sites = values
    .sort((a, b) => a - b)
    .map((value, band) => {
      const members: number[] = [];
      for (let site = 0; site < points.length; site++) {
        if (!isNear(value, points[site][axis])) continue;
        members.push(site);
        of[site] = band;
      }
      return members;
    });
  return { of, sites };
}

function exactLayers(points: readonly Point[]): Bands {
  const heights = [...new Set(points.map((point) => point.z))].sort((a, b) => a - b);
  return bandsOf(points.map((point) => heights.indexOf(point.z)));
}

/** A, B, ... Z, AA, AB, ... */
function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}

const labelsOf = (rows: Bands, columns: Bands, layers?: Bands) =>
  rows.of.map((row, site) => `${columnLetters(columns.of[site])}${row + 1}${layers ? `/${layers.of[site]}` : ""}`);

/** Edges take the `given` slopes of the vertices; vertices and cells find their own. */
export function coordinatesOf(points: readonly Point[], options: CoordinateOptions, given?: Slopes): Coordinates {
  const bounds = boundsOf(points);
  const width = bounds.right - bounds.left;
  const height = bounds.top - bounds.bottom;
  const margin = 0.6 * ((width + height) / 2 / Math.sqrt(points.length));

  const below = { x: bounds.left + width / 2, y: bounds.bottom - height };
  const rowFit = bestFit(points, bounds, margin, below, given ? [given.row] : [0, 15, 30, 45, 60].map(radians));
  const beside = { x: bounds.left - width, y: bounds.bottom + height / 2 };
  const columnSlopes = given ? [given.column] : [90, 105, 120].map((degrees) => rowFit.slope + radians(degrees));
  const columnFit = bestFit(points, bounds, margin, beside, columnSlopes);

  let rows = bandsOf(rowFit.of);
  let columns = bandsOf(columnFit.of);
  let layers = bandsOf(
    cluster(
      points.map((point) => point.z),
      margin,
      0,
    ).of,
  );
  let labels = labelsOf(rows, columns, layers.sites.length > 1 ? layers : undefined);

  // Where two sites would share a label, the board is no grid, and each distinct x or y gets a band of its own.
  const repeats = new Set(labels).size < labels.length;
  if (repeats || options.layered) {
    rows = exactBands(points, "y", rows);
    columns = exactBands(points, "x", columns);
  }
  if (repeats && !options.boardless) {
    layers = exactLayers(points);
    labels = labelsOf(rows, columns);
  }
  return { slopes: { row: rowFit.slope, column: columnFit.slope }, rows, columns, layers, labels };
}
