/** Operators that keep only part of a graph. */

import { Draft, type Link, type Node } from "../drafting/draft.js";
import { enclose } from "../drafting/faces.js";
import { contains, nudged, type Polygon } from "../drafting/polygon.js";
import type { Point } from "../graph.js";
import { checkWork } from "../limits.js";

/** Vertices of different graphs that are this close, summed over the axes, are the same. */
export const SHARED_SPOT = 0.01;

/** A copy of some nodes and of the links between them, with its faces found anew. Pivots and curves are lost. */
function extract(source: Draft, hasNode: (node: Node) => boolean, hasLink?: (link: Link) => boolean): Draft {
  const draft = new Draft();
  const copies = source.nodes.map((node) => (hasNode(node) ? draft.addNode(node) : undefined));
  for (const link of source.links) {
    const [from, to] = [copies[link.from.id], copies[link.to.id]];
    if (from && to && (hasLink?.(link) ?? true)) draft.join(from, to);
  }
  return enclose(draft);
}

function insideTest(draft: Draft, polygon: Polygon): (spot: Point) => boolean {
  checkWork(draft.nodes.length * polygon.length);
  return (spot) => contains(polygon, spot);
}

export function keep(draft: Draft, polygon: Polygon): Draft {
  return polygon.length < 3 ? draft : extract(draft, insideTest(draft, nudged(polygon))).claim(draft.basis);
}

export function clip(draft: Draft, polygon: Polygon): Draft {
  const inside = insideTest(draft, nudged(polygon));
  return polygon.length < 3 ? draft : extract(draft, (node) => !inside(node));
}

/** Removes the cells whose centres are inside, and the sides that this leaves bare. Vertices stay. */
export function hole(draft: Draft, polygon: Polygon): Draft {
  if (polygon.length < 3) return draft;
  const inside = insideTest(draft, nudged(polygon));
  for (const face of draft.faces.toReversed()) if (inside(face.centre)) draft.removeFace(face, true);
  return draft.sweep();
}

/** Unlike `clip`, this takes the polygon exactly as given and finds no new faces. */
export function removeInside(draft: Draft, polygon: Polygon): Draft {
  for (const node of draft.nodes.filter(insideTest(draft, polygon))) draft.removeNode(node);
  return draft.sweep();
}

/** What the first draft has in common with all the others. */
export function intersect(first: Draft, others: readonly Draft[]): Draft {
  if (others.length === 0) return first;
  const hasLink = (link: Link) =>
    others.every((other) => {
      const [from, to] = [other.findNode(link.from, SHARED_SPOT), other.findNode(link.to, SHARED_SPOT)];
      return from && to && other.findLink(from, to);
    });
  return extract(first, (node) => others.every((other) => other.findNode(node, SHARED_SPOT)), hasLink);
}
