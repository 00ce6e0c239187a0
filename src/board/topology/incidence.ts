/** Which vertices, edges and cells touch. */

import { EPSILON, flatDistance, meeting } from "../drafting/plane.js";
import type { Edge, Graph, Point, SiteUse } from "../graph.js";
import { once } from "./lazy.js";

export const SITE_TYPES: readonly SiteUse[] = ["Vertex", "Edge", "Cell"];

export function pointsOf(graph: Graph, type: SiteUse): readonly Point[] {
  if (type === "Cell") return graph.cells;
  return type === "Vertex" ? graph.vertices : graph.edges;
}

/** The sites of one type that pass a test, in order. */
export function sitesWhere(graph: Graph, type: SiteUse, test: (site: number) => boolean): number[] {
  const sites: number[] = [];
  const count = pointsOf(graph, type).length;
  for (let site = 0; site < count; site++) if (test(site)) sites.push(site);
  return sites;
}

export const otherEnd = (edge: Edge, vertex: number): number => (edge.from === vertex ? edge.to : edge.from);

export function verticesOf(graph: Graph, type: SiteUse, site: number): readonly number[] {
  if (type === "Cell") return graph.cells[site].vertices;
  return type === "Vertex" ? [site] : [graph.edges[site].from, graph.edges[site].to];
}

/** The first edge around `a` that leads to `b`. */
export function edgeBetween(graph: Graph, a: number, b: number): number | undefined {
  return graph.vertices[a].edges.find((edge) => otherEnd(graph.edges[edge], a) === b);
}

/** Vertices at the ends of an edge, edges that share a vertex, or cells on the two sides of an edge. */
export function bordering(graph: Graph, type: SiteUse, site: number): number[] {
  const { vertices, edges, cells } = graph;
  if (type === "Vertex") return vertices[site].edges.map((edge) => otherEnd(edges[edge], site));
  if (type === "Edge") {
    return [...vertices[edges[site].from].edges, ...vertices[edges[site].to].edges].filter((edge) => edge !== site);
  }
  const across: number[] = [];
  for (const edge of cells[site].edges) {
    const { left, right } = edges[edge];
    const other = left === site ? right : right === site ? left : undefined;
    if (other !== undefined) across.push(other);
  }
  return across;
}

/** The sites that `(sites Incident ...)` finds. */
export function incidence(graph: Graph): (type: SiteUse, site: number, toType: SiteUse) => readonly number[] {
  const holders = (count: number, parts: readonly (readonly number[])[]) => {
    const lists = Array.from({ length: count }, (): number[] => []);
    parts.forEach((members, whole) => {
      for (const member of members) lists[member].push(whole);
    });
    return lists;
  };
  const { vertices, edges, cells } = graph;
  const edgesAt = once(() =>
    holders(
      vertices.length,
      edges.map(({ from, to }) => [from, to]),
    ),
  );
  const cellsAt = once(() =>
    holders(
      vertices.length,
      cells.map((cell) => cell.vertices),
    ),
  );
  const cellsAlong = once(() =>
    holders(
      edges.length,
      cells.map((cell) => cell.edges),
    ),
  );

  const incident = (type: SiteUse, site: number, toType: SiteUse): readonly number[] => {
    if (type === toType) {
      const [via, result]: SiteUse[] = type === "Edge" ? ["Vertex", "Edge"] : ["Edge", "Cell"];
      return incident(type, site, via)
        .flatMap((shared) => incident(via, shared, result))
        .filter((other) => other !== site);
    }
    if (toType === "Vertex") return verticesOf(graph, type, site);
    if (toType === "Edge") return type === "Cell" ? cells[site].edges : edgesAt()[site];
    return type === "Edge" ? cellsAlong()[site] : cellsAt()[site];
  };
  return incident;
}

/** The edges that cross this one. Edges with an end in common do not. */
export function crossings(graph: Graph, edge: number): number[] {
  const { vertices, edges } = graph;
  const a = vertices[edges[edge].from];
  const b = vertices[edges[edge].to];
  const isEnd = (point: Point) => flatDistance(a, point) < 0.001 || flatDistance(b, point) < 0.001;
  return sitesWhere(graph, "Edge", (other) => {
    const c = vertices[edges[other].from];
    const d = vertices[edges[other].to];
    return meeting(a, b, c, d, -EPSILON) !== undefined && !isEnd(c) && !isEnd(d);
  });
}
