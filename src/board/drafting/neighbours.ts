import { checkWork } from "../limits.js";
import type { Draft, Link, Node } from "./draft.js";
import { Grid } from "./grid.js";
import { boundsOf, distance, EPSILON, flatDistance } from "./plane.js";

/** Returns a search for the nodes that pass a test among those within `reach` of a node, in order of number. */
export function neighbourSearch(
  nodes: readonly Node[],
  reach: number,
  test: (node: Node, other: Node) => boolean,
): (node: Node) => Node[] {
  const grid = new Grid<Node>(Math.max(2 * reach, 1 / 16));
  for (const node of nodes) grid.add(node, node);
  let work = 0;
  return (node) => {
    const found: Node[] = [];
    for (const square of grid.near(node, node, reach)) {
      work += square.length;
      for (const other of square) if (other !== node && test(node, other)) found.push(other);
    }
    checkWork(work);
    return found.length > 1 ? found.sort((a, b) => a.id - b.id) : found;
  };
}

/** Joins the nodes that are 1 apart. A link runs from the earlier node to the later unless `reversed` says otherwise. */
export function joinUnits(draft: Draft, tolerance: number, reversed?: (earlier: Node, later: Node) => boolean): void {
  const isNext = (node: Node, other: Node) => other.id > node.id && Math.abs(distance(node, other) - 1) < tolerance;
  const search = neighbourSearch(draft.nodes, 1 + tolerance, isNext);
  for (const node of draft.nodes) {
    for (const other of search(node)) {
      if (reversed?.(node, other)) draft.join(other, node);
      else draft.join(node, other);
    }
  }
}

function meanLength(links: readonly Link[]): number {
  return links.reduce((sum, link) => sum + distance(link.from, link.to), 0) / (links.length || 1);
}

/** Joins each of `nodes` to every node that is at most a tenth further away than the mean length of a link. */
export function joinNearby(draft: Draft, nodes: readonly Node[]): void {
  const reach = 1.1 * meanLength(draft.links);
  const search = neighbourSearch(draft.nodes, reach, (node, other) => flatDistance(node, other) < reach);
  for (const node of nodes) for (const other of search(node)) draft.join(node, other);
}

/** An empty grid in which no link of the draft covers many squares. */
export function gridForLinks<T>(draft: Draft): Grid<T> {
  const { width, height } = boundsOf(draft.nodes);
  return new Grid(Math.max(meanLength(draft.links), width / 128, height / 128, EPSILON ** 0.5));
}
