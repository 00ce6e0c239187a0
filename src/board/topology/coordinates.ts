/** Rows, columns, layers and labels, found by clustering positions. */

import { boundsOf, plus, point, polar } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { distanceToLine } from "./plane.js";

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

/** A way to cluster one value for each site. */
interface Fit {
  readonly values: Float64Array;
  /** The greatest value in each band. */
  readonly limits: readonly number[];
  readonly error: number;
}

/** Sweeps up the values, and starts a new band at each that is more than `margin` from the mean of the last. */
function cluster(values: Float64Array, margin: number): Fit {
  const sorted = values.toSorted();
  const limits: number[] = [];
  let error = 0;
  for (let i = 0, total = 0, size = 0; i < sorted.length; i++) {
    total += sorted[i];
    const mean = total / ++size;
    if (i + 1 < sorted.length && Math.abs(sorted[i + 1] - mean) <= margin) continue;
    // As in Ludii, a band's error is that of its last member alone.
    error += ((mean - sorted[i]) * (mean - sorted[i])) / size;
    limits.push(sorted[i]);
    total = 0;
    size = 0;
  }
  return { values, limits, error: error + 0.01 * limits.length };
}

/** Binary search: how many of the ascending `values` lie below a bound. */
function countBelow(values: readonly number[], bound: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < bound) low = middle + 1;
    else high = middle;
  }
  return low;
}

const clustered = ({ values, limits }: Fit): Bands => bandsOf(Array.from(values, (value) => countBelow(limits, value)));

function bandsOf(of: readonly number[]): Bands {
  const sites: number[][] = [];
  of.forEach((band, site) => {
    while (sites.length <= band) sites.push([]);
    sites[band].push(site);
  });
  return { of, sites };
}

/** Not `degrees * (π / 180)`, which can differ in the last bit. */
const slopeOf = (degrees: number) => (degrees / 180) * Math.PI;

/** If no slope fits better than this, as on a board drawn in very large units, Ludii takes the horizontal. */
const WORST_FIT = 1000;

/** The slope that clusters best among those tried. */
function bestFit(slopes: readonly number[], fitAt: (slope: number) => Fit): { slope: number; fit: Fit } {
  const best = slopes
    .map((slope) => ({ slope, fit: fitAt(slope) }))
    .reduce((winner, trial) => (trial.fit.error < winner.fit.error ? trial : winner));
  return best.fit.error < WORST_FIT || slopes.length === 1 ? best : { slope: 0, fit: fitAt(0) };
}

/** Coordinates that differ by less are the same. */
const SAME = 0.001;

/** One band for each distinct value on the ground layer. A site above that is in none keeps its clustered number. */
function exactBands(points: readonly Point[], axis: "x" | "y", rough: Bands): Bands {
  const values: number[] = [];
  const bandsNear = (value: number) => {
    const near: number[] = [];
    for (let band = countBelow(values, value - 2 * SAME); values[band] < value + 2 * SAME; band++)
      if (Math.abs(values[band] - value) < SAME) near.push(band);
    return near;
  };
  for (const { z, [axis]: value } of points)
    if (z === 0 && bandsNear(value).length === 0) values.splice(countBelow(values, value), 0, value);
  const of = [...rough.of];
  const sites = values.map((): number[] => []);
  for (const [site, { [axis]: value }] of points.entries())
    for (const band of bandsNear(value)) {
      sites[band].push(site);
      of[site] = band;
    }
  return { of, sites };
}

function exactLayers(points: readonly Point[]): Bands {
  const heights = [...new Set(points.map((site) => site.z))].sort((a, b) => a - b);
  return bandsOf(points.map((site) => heights.indexOf(site.z)));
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
  const { left, bottom, width, height } = boundsOf(points);
  const margin = 0.6 * ((width + height) / 2 / Math.sqrt(points.length));
  const fitBy = (measure: (site: Point) => number) => cluster(new Float64Array(points.map(measure)), margin);
  // A site's row or column follows from its distance to a line that passes outside the board.
  const linesThrough = (anchor: Point) => (slope: number) => {
    const along = plus(anchor, polar(width, slope));
    return fitBy((site) => distanceToLine(site, anchor, along));
  };

  const rowSlopes = given ? [given.row] : [0, 15, 30, 45, 60].map(slopeOf);
  const row = bestFit(rowSlopes, linesThrough(point(left + width / 2, bottom - height)));
  const columnSlopes = given ? [given.column] : [90, 105, 120].map((degrees) => row.slope + slopeOf(degrees));
  const column = bestFit(columnSlopes, linesThrough(point(left - width, bottom + height / 2)));

  let rows = clustered(row.fit);
  let columns = clustered(column.fit);
  let layers = clustered(fitBy((site) => site.z));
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
  return { slopes: { row: row.slope, column: column.slope }, rows, columns, layers, labels };
}
