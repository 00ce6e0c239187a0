/** Operators that add or remove the elements that a game names, by position or by number. */

import { Fault } from "../../language/index.js";
import type { Draft, Node, Tangents } from "../drafting/draft.js";
import { joinNearby } from "../drafting/neighbours.js";
import type { Point } from "../graph.js";
import { checkWork } from "../limits.js";

/** Runs of vertices, such as the ends of edges or the corners of cells. */
export interface Runs {
  readonly at?: readonly (readonly Point[])[];
  readonly numbered?: readonly (readonly number[])[];
}

export interface Additions {
  readonly vertices?: readonly Point[];
  readonly edges?: Runs;
  readonly curves?: readonly { readonly from: Point; readonly to: Point; readonly tangents: Tangents }[];
  readonly cells?: Runs;
  /** Whether the new `vertices` are joined to those near them. */
  readonly connect?: boolean;
}

export interface Removals {
  readonly cells?: { readonly at?: Runs["at"]; readonly numbered?: readonly number[] };
  readonly edges?: Runs;
  readonly vertices?: { readonly at?: readonly Point[]; readonly numbered?: readonly number[] };
  /** Whether removing a cell also removes the sides that it shares with no other. */
  readonly trimEdges: boolean;
}

function checkNumber(id: number): void {
  if (id < 0) throw new Fault("bad-board", `Vertices and cells are numbered from 0, so there is no number ${id}.`);
}

const allFound = (nodes: (Node | undefined)[]) => (nodes.every((node) => node !== undefined) ? nodes : undefined);

/** The nodes with these numbers, unless one is past the end: games rely on such entries being passed over. */
export function numberedNodes(draft: Draft, ids: readonly number[]): Node[] | undefined {
  ids.forEach(checkNumber);
  return allFound(ids.map((id) => draft.nodes[id]));
}

export function add(draft: Draft, { vertices = [], edges, curves = [], cells, connect }: Additions): Draft {
  for (const { from, to, tangents } of curves) draft.addLink(draft.nodeAt(from), draft.nodeAt(to), tangents);
  const before = draft.nodes.length;
  for (const spot of vertices) draft.nodeAt(spot);
  const added = draft.nodes.slice(before);
  for (const ends of edges?.at ?? []) if (ends.length === 2) draft.join(draft.nodeAt(ends[0]), draft.nodeAt(ends[1]));
  for (const corners of cells?.at ?? []) {
    const ring = corners.map((spot) => draft.nodeAt(spot));
    draft.joinRing(ring);
    draft.addFace(ring);
  }
  for (const ids of edges?.numbered ?? []) {
    const ends = numberedNodes(draft, ids.slice(0, 2));
    if (ends?.length === 2) draft.join(ends[0], ends[1]);
  }
  for (const ids of cells?.numbered ?? []) if (ids.length > 2) draft.addFace(numberedNodes(draft, ids) ?? []);
  if (connect) joinNearby(draft, added);
  return draft.disclaim();
}

/**
 * Offers parts for removal from the highest number down. The numbering closes up after each, so a number given twice
 * also takes the next part.
 */
function* pick<T extends { gone: boolean }>(parts: readonly T[], ids: readonly number[] = []): Generator<T> {
  ids.forEach(checkNumber);
  checkWork((parts.length * ids.length) / 4);
  let left = parts;
  for (const id of ids.toSorted((a, b) => b - a)) {
    left = left.filter((part) => !part.gone);
    if (id < left.length) yield left[id];
  }
}

/** What is not there is passed over. Vertices stay until they are named, even if nothing touches them. */
export function remove(draft: Draft, { cells, edges, vertices, trimEdges }: Removals): Draft {
  const nodesAt = (spots: readonly Point[]) => allFound(spots.map((spot) => draft.findNode(spot)));
  for (const corners of cells?.at ?? []) {
    const face = draft.findFace(nodesAt(corners) ?? []);
    if (face) draft.removeFace(face, trimEdges);
  }
  for (const face of pick(draft.faces, cells?.numbered)) draft.removeFace(face, trimEdges);

  const pairs = [
    ...(edges?.at ?? []).map((ends) => nodesAt(ends.slice(0, 2))),
    ...(edges?.numbered ?? []).map((ids) => allFound(ids.map((id) => draft.nodes[id]))),
  ];
  for (const ends of pairs) {
    const link = ends?.length === 2 && draft.findLink(ends[0], ends[1]);
    if (link) draft.removeLink(link);
  }

  for (const spot of vertices?.at ?? []) {
    const node = draft.findNode(spot);
    if (node) draft.removeNode(node);
  }
  for (const node of pick(draft.nodes, vertices?.numbered)) draft.removeNode(node);
  return draft.sweep();
}

/** Removes loose edges in one pass from the last to the first, then the vertices that no edge or pivot needs. */
export function trim(draft: Draft): Draft {
  for (const link of draft.links.toReversed()) {
    if (link.from.links.length === 1 || link.to.links.length === 1) draft.removeLink(link);
  }
  const pivots = new Set(draft.nodes.map((node) => node.pivot?.id));
  for (const node of draft.nodes) if (node.links.length === 0 && !pivots.has(node.id)) draft.removeNode(node);
  return draft.sweep();
}
