/** The single steps that lead from a site, and the relation that each stands for. */

import { bearing, flatDistance } from "../drafting/plane.js";
import type { Graph, SiteUse } from "../graph.js";
import { bordering, otherEnd, pointsOf, verticesOf } from "./incidence.js";
import { distanceToLine, positiveAngle } from "./plane.js";

export interface Link {
  readonly to: number;
  readonly relation: "Orthogonal" | "Diagonal" | "OffDiagonal";
  readonly adjacent: boolean;
  /** Whether it cuts across a cell or a corner, even if an edge makes it orthogonal too. */
  cuts: boolean;
  /** Anticlockwise from east. */
  readonly angle: number;
  /** Clockwise from north. */
  readonly azimuth: number;
}

type Add = (to: number, relation: Link["relation"], adjacent: boolean) => void;

/** Keeps a step that rounding put just west of north at the head of the list. */
const NORTH_MARGIN = 0.0001;

/** The links from a site to sites of one type, clockwise from north. */
export function linksFrom(graph: Graph, type: SiteUse, site: number, toType: SiteUse): Link[] {
  const origin = pointsOf(graph, type)[site];
  const targets = pointsOf(graph, toType);
  const links: Link[] = [];
  const add: Add = (to, relation, adjacent) => {
    const cuts = relation === "Diagonal";
    for (const link of links) {
      if (link.to !== to) continue;
      link.cuts ||= cuts;
      return;
    }
    const angle = bearing(origin, targets[to]);
    const azimuth = positiveAngle(Math.PI / 2 - angle + NORTH_MARGIN);
    let place = links.length;
    for (; place > 0 && links[place - 1].azimuth > azimuth; place--) links[place] = links[place - 1];
    links[place] = { to, relation, adjacent, cuts, angle, azimuth };
  };

  const touching = type === toType ? bordering(graph, type, site) : touchingOtherType(graph, type, site, toType);
  for (const to of touching) add(to, "Orthogonal", true);
  if (type === toType && type === "Vertex") addVertexDiagonals(graph, site, add);
  if (type === toType && type === "Cell") addCellDiagonals(graph, site, [site, ...touching], add);
  return links;
}

function touchingOtherType(graph: Graph, type: SiteUse, site: number, toType: SiteUse): readonly number[] {
  if (toType === "Vertex") return verticesOf(graph, type, site);
  if (toType === "Edge") return (type === "Cell" ? graph.cells : graph.vertices)[site].edges;
  if (type === "Vertex") return graph.vertices[site].cells;
  const { left, right, from, to } = graph.edges[site];
  return [left, right, ...graph.vertices[from].cells, ...graph.vertices[to].cells].filter((cell) => cell !== undefined);
}

/** The first of the candidates, those in `skip` apart, whose error is least. */
function best(candidates: readonly number[], skip: readonly number[], error: (site: number) => number) {
  let winner: number | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of candidates) {
    if (skip.includes(candidate)) continue;
    const value = error(candidate);
    if (value >= least) continue;
    winner = candidate;
    least = value;
  }
  return winner;
}

/** A vertex has a diagonal through the middle of each of its cells that is not a triangle. */
function addVertexDiagonals({ vertices, cells }: Graph, site: number, add: Add): void {
  for (const index of vertices[site].cells) {
    const cell = cells[index];
    if (cell.vertices.length < 4) continue;
    const across = best(cell.vertices, [site], (to) => distanceToLine(cell, vertices[site], vertices[to]));
    if (across !== undefined) add(across, "Diagonal", false);
  }
}

function addCellDiagonals({ vertices, edges, cells }: Graph, site: number, taken: number[], add: Add): void {
  const cell = cells[site];
  const take: Add = (to, relation, adjacent) => {
    taken.push(to);
    add(to, relation, adjacent);
  };
  const offLine = (vertex: number, to: number) => distanceToLine(vertices[vertex], cell, cells[to]);

  // At each corner the best aligned cell is diagonal, and the others are off-diagonal.
  for (const corner of cell.vertices) {
    const across = best(vertices[corner].cells, taken, (to) => offLine(corner, to));
    if (across !== undefined) take(across, "Diagonal", true);
  }
  for (const corner of cell.vertices) {
    for (const to of vertices[corner].cells) if (!taken.includes(to)) take(to, "OffDiagonal", true);
  }

  // Where only three edges meet, as among hexagons, a diagonal runs along the third to a cell that is not adjacent.
  for (const corner of cell.vertices) {
    if (vertices[corner].edges.length !== 3) continue;
    const spoke = vertices[corner].edges.find((edge) => !cell.edges.includes(edge));
    if (spoke === undefined) continue;
    const far = otherEnd(edges[spoke], corner);
    for (const to of vertices[far].cells) {
      if (taken.includes(to) || (offLine(corner, to) + offLine(far, to)) / flatDistance(cell, cells[to]) > 0.1)
        continue;
      take(to, "Diagonal", false);
    }
  }
}
