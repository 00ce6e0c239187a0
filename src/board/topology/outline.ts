/** The rim of a board: its perimeters, the corners on them and the sides between the corners. All are vertices. */

import type { CompassDirection } from "../directions.js";
import { EPSILON, mean, turn } from "../drafting/plane.js";
import { contains, type Polygon } from "../drafting/polygon.js";
import type { Graph } from "../graph.js";
import { checkWork } from "../limits.js";
import { otherEnd } from "./incidence.js";
import { distanceToLine, sixteenth } from "./plane.js";

export type Perimeter = readonly number[];

/** Each separate part costs about this many passes over the vertices. */
const PASSES_PER_PART = 4;

/** One closed walk around each part of the graph that no other part encloses. */
export function perimetersOf(graph: Graph): Perimeter[] {
  const { vertices } = graph;
  const found: { walk: Perimeter; polygon: Polygon }[] = [];
  let outside = vertices.map((_, vertex) => vertex);
  while (outside.length > 0) {
    checkWork(PASSES_PER_PART * found.length * vertices.length);
    const start = outside.reduce((west, vertex) => (vertices[vertex].x < vertices[west].x ? vertex : west));
    const walk = walkAround(graph, start);
    const polygon = walk.map((vertex) => vertices[vertex]);
    const onWalk = new Set(walk);
    outside = outside.filter((vertex) => !onWalk.has(vertex) && !contains(polygon, vertices[vertex]));
    found.push({ walk, polygon });
  }
  for (let i = found.length - 1; i >= 0; i--) {
    if (found.some((other, j) => j !== i && contains(other.polygon, found[i].polygon[0]))) found.splice(i, 1);
  }
  return found.map(({ walk }) => walk);
}

/** Keeps the outside on one hand, from a westmost vertex until it first comes back there. */
function walkAround({ vertices, edges }: Graph, start: number): number[] {
  const around = (vertex: number) => vertices[vertex].edges.map((edge) => otherEnd(edges[edge], vertex));
  const walk = [start];
  if (vertices[start].edges.length === 0) return walk;

  const fromSouth = (to: number) =>
    Math.atan2(vertices[to].x - vertices[start].x, -(vertices[to].y - vertices[start].y));
  let here = around(start).reduce((first, to) => (fromSouth(to) < fromSouth(first) ? to : first));
  // No edge is passed more than once each way, unless doubled edges have trapped the walk.
  while (here !== start && walk.length <= 2 * edges.length) {
    const before = walk[walk.length - 1];
    walk.push(here);
    const choices = around(here);
    const arrival = choices.indexOf(before);
    here = [...choices.slice(arrival), ...choices.slice(0, arrival)].find((to) => to !== before) ?? before;
  }
  return walk;
}

export interface Corners {
  readonly convex: ReadonlySet<number>;
  readonly concave: ReadonlySet<number>;
}

const LEAST_CONVEX = 0.32;
const LEAST_CONCAVE = 0.25;
const PEAK_TOLERANCE = 0.001;
/** A vertex beside a convex corner is a corner too if it is this nearly as sharp. */
const NEARLY = 0.95;

const at = <T>(ring: readonly T[], index: number): T => ring[(index + ring.length) % ring.length];

/** Corners are the peaks and troughs of a perimeter's curvature. */
export function cornersOf(graph: Graph, perimeters: readonly Perimeter[]): Corners {
  const convex = new Set<number>();
  const concave = new Set<number>();
  for (const walk of perimeters) {
    if (walk.length < 6) {
      for (const vertex of walk) convex.add(vertex);
      continue;
    }
    const scores = curvature(walk.map((vertex) => graph.vertices[vertex]));
    const isPeak = (i: number, sign: number, least: number) =>
      sign * scores[i] >= least &&
      [-1, 1].every((by) => sign * scores[i] >= sign * at(scores, i + by) - PEAK_TOLERANCE);

    const sharp = scores.map((_, i) => isPeak(i, 1, LEAST_CONVEX));
    // A corner found ahead is examined in its turn, so corners spread forwards but only one step back.
    for (let i = 0; i < walk.length; i++) {
      if (!sharp[i]) continue;
      for (const j of [i + walk.length - 1, i + 1])
        if (at(scores, j) >= NEARLY * scores[i]) sharp[j % walk.length] = true;
    }
    walk.forEach((vertex, i) => {
      if (sharp[i]) convex.add(vertex);
      if (isPeak(i, -1, LEAST_CONCAVE)) concave.add(vertex);
    });
  }
  return { convex, concave };
}

/** How far each point stands out from the chords of its three nearest pairs of neighbours, smoothed once. */
function curvature(polygon: Polygon): number[] {
  const raw = polygon.map((point, i) => {
    let score = 0;
    for (let reach = 1; reach <= 3; reach++) {
      const before = at(polygon, i - reach);
      const after = at(polygon, i + reach);
      const height = distanceToLine(point, before, after) / reach;
      score += turn(before, point, after) < EPSILON ? -height : height;
    }
    return score;
  });
  return raw.map((score, i) => (4 * score + at(raw, i + 1) + at(raw, i - 1)) / 6);
}

const CARDINAL_SIDES = ["E", "N", "W", "S"] as const;
const OBLIQUE_SIDES = ["NE", "NW", "SW", "SE"] as const;

/** A side runs from one corner to the next, and is named by where its middle lies from the middle of the board. */
export function sidesOf(graph: Graph, perimeters: readonly Perimeter[], corners: Corners) {
  const sides = new Map<CompassDirection, Set<number>>();
  const middle = mean(graph.vertices);
  const isCorner = (vertex: number) => corners.convex.has(vertex) || corners.concave.has(vertex);
  for (const walk of perimeters) {
    walk.forEach((start, i) => {
      if (!isCorner(start)) return;
      const run = [start];
      do run.push(at(walk, i + run.length));
      while (!isCorner(run[run.length - 1]));
      const point = sixteenth(middle, mean(run.map((vertex) => graph.vertices[vertex])));
      const name = (point % 4 === 0 ? CARDINAL_SIDES : OBLIQUE_SIDES)[point >> 2];
      sides.set(name, new Set([...(sides.get(name) ?? []), ...run]));
    });
  }
  return sides;
}
