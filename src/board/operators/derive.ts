/** Operators that draw new lines from the shape of a graph. */

import { Draft, type Node } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import type { SiteUse } from "../graph.js";
import { checkEdges } from "../limits.js";

/** A vertex for each cell, and an edge for each side that two cells share. A graph without cells is left as it is. */
export function dual(source: Draft): Draft {
  if (source.faces.length === 0) return source;
  const draft = new Draft();
  const nodes = source.faces.map((face) => draft.addNode(face.centre));
  for (const { left, right } of source.links) if (left && right) draft.addLink(nodes[left.id], nodes[right.id]);
  return findFaces(draft, "any").claim("Dual").renumber();
}

function eachPair(nodes: readonly Node[], visit: (a: Node, b: Node) => void): void {
  checkEdges((nodes.length * (nodes.length - 1)) / 2);
  for (let a = 0; a < nodes.length; a++) for (let b = a + 1; b < nodes.length; b++) visit(nodes[a], nodes[b]);
}

/** Joins every pair of vertices. */
export function complete(draft: Draft): Draft {
  draft.clearFaces();
  draft.links = [];
  for (const node of draft.nodes) node.links = [];
  eachPair(draft.nodes, (a, b) => draft.addLink(a, b));
  return findFaces(draft, "uncrossed").disclaim();
}

/** Draws every diagonal of every cell, and leaves the cells whole. */
export function completeCells(draft: Draft): Draft {
  for (const face of draft.faces) eachPair(face.nodes, (a, b) => draft.join(a, b));
  return draft.disclaim();
}

/** Splits each cell that has enough sides into triangles around a new vertex. Only a board of cells keeps any cells. */
export function subdivide(draft: Draft, use: SiteUse, leastSides: number): Draft {
  if (use === "Vertex") findFaces(draft, "uncrossed");
  for (const face of draft.faces.toReversed()) {
    if (face.nodes.length < leastSides) continue;
    const hub = draft.addNode(face.centre);
    for (const corner of face.nodes) draft.join(hub, corner);
  }
  draft.clearFaces();
  return (use === "Cell" ? findFaces(draft, "uncrossed") : draft).disclaim();
}
