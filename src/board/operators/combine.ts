/** Operators that put graphs together. Each keeps its operands' order, except `layers`. */

import { Draft, gap, type Node } from "../drafting/draft.js";
import { enclose, findFaces } from "../drafting/faces.js";
import { joinNearby, neighbourSearch } from "../drafting/neighbours.js";
import { point } from "../drafting/plane.js";
import { checkSites, checkSize, checkWork } from "../limits.js";
import { SHARED_SPOT } from "./cut.js";

function connected(draft: Draft, connect: boolean): Draft {
  if (connect) {
    joinNearby(draft, draft.nodes);
    findFaces(draft, "uncrossed");
  }
  return draft.disclaim();
}

/** Side by side: nothing is shared, even where they overlap. */
export function union(drafts: Iterable<Draft>, connect: boolean): Draft {
  const whole = new Draft();
  for (const draft of drafts) whole.absorb(draft);
  return connected(whole, connect);
}

/** A node that is fused into an earlier one. */
interface Fusion {
  readonly lost: Node;
  readonly kept: Node;
}

function fusions(nodes: readonly Node[]): Fusion[] {
  const found = new Map<Node, Fusion>();
  const twins = neighbourSearch(nodes, SHARED_SPOT, (a, b) => b.id > a.id && gap(a, b) < SHARED_SPOT);
  for (const kept of nodes) {
    if (found.has(kept)) continue;
    for (const lost of twins(kept).reverse()) if (!found.has(lost)) found.set(lost, { lost, kept });
  }
  return [...found.values()];
}

/**
 * Where a pivot goes when graphs merge. It stays put, unless its number in its own operand is the number that some
 * node has in the whole at the moment of being fused: then the role passes to the node that is kept.
 */
function pivotAfter(pivot: Node, ownNumber: number, history: ReadonlyMap<number, Node>): Node {
  return history.get(ownNumber) ?? pivot;
}

function fusionHistory(fused: readonly Fusion[]): Map<number, Node> {
  checkWork(fused.length ** 2 / 8);
  const history = new Map<number, Node>();
  for (const [index, { lost, kept }] of fused.entries()) {
    let number = lost.id;
    for (let earlier = 0; earlier < index; earlier++) if (fused[earlier].lost.id < lost.id) number--;
    if (!history.has(number)) history.set(number, kept);
  }
  return history;
}

/** Vertices that coincide become one, and the faces are found anew. */
export function merge(drafts: Iterable<Draft>, connect: boolean): Draft {
  const all = new Draft();
  const pivots = new Map<Node, number>();
  for (const draft of drafts) {
    for (const { pivot } of draft.nodes) if (pivot) pivots.set(pivot, pivot.id);
    all.absorb(draft);
  }
  const fused = fusions(all.nodes);
  const keeperOf = new Map(fused.map(({ lost, kept }) => [lost, kept]));

  const whole = new Draft();
  const copies: Node[] = [];
  for (const node of all.nodes) {
    const keeper = keeperOf.get(node);
    copies.push(keeper ? copies[keeper.id] : whole.addNode(node));
  }
  const history = fusionHistory(pivots.size > 0 ? fused : []);
  for (const node of all.nodes) {
    if (!node.pivot || keeperOf.has(node)) continue;
    const { x, y } = pivotAfter(node.pivot, pivots.get(node.pivot) ?? -1, history);
    copies[node.id].pivot = whole.findNode(point(x, y));
  }
  for (const { from, to, tangents } of all.links) whole.join(copies[from.id], copies[to.id], tangents);
  return connected(enclose(whole), connect);
}

/** Piles up copies of a graph one unit apart, each vertex joined to the one above it. */
export function layers(draft: Draft, count: number): Draft {
  checkSize("layers", count, 1);
  const [nodes, links, faces] = [[...draft.nodes], [...draft.links], [...draft.faces]];
  checkSites(count * Math.min(nodes.length, faces.length || nodes.length));
  let below = nodes;
  for (let layer = 1; layer < count; layer++) {
    const copies = nodes.map(({ x, y, z }) => draft.addNode(point(x, y, z + layer)));
    for (const { id, pivot } of nodes) copies[id].pivot = pivot && copies[pivot.id];
    for (const { from, to, tangents } of links) draft.addLink(copies[from.id], copies[to.id], tangents);
    for (const [id, node] of below.entries()) draft.addLink(node, copies[id]);
    for (const face of faces) draft.addFace(face.nodes.map(({ id }) => copies[id]));
    below = copies;
  }
  return draft.renumber();
}
