import { checkWork } from "../limits.js";
import { across, type Draft, type Link, type Node, SAME_SPOT, sortedBy } from "./draft.js";
import { gridForLinks } from "./neighbours.js";
import { bearing, EPSILON, flatDistance, meeting } from "./plane.js";
import { isClockwise } from "./polygon.js";

/** A longer ring is a gap in the board, not a cell. */
const MAX_SIDES = 32;
const SAME_LEVEL = 0.0001;

/** The node reached by arriving at `node` from `previous` and taking the sharpest right turn that stays on one level. */
export function nextCorner(previous: Node, node: Node, level: number): Node | undefined {
  const { links } = node;
  let arrival = 0;
  while (across(links[arrival], node) !== previous) arrival++;
  for (let step = 1; step < links.length; step++) {
    const next = across(links[(arrival + step) % links.length], node);
    if (Math.abs(next.z - level) < SAME_LEVEL) return next;
  }
  return undefined;
}

/** Returns a test of whether a link meets one that was made before it, other than at their ends. */
function crossingTest(draft: Draft): (link: Link) => boolean {
  const grid = gridForLinks<Link>(draft);
  for (const link of draft.links) grid.add(link, link.from, link.to);
  const known = new Map<Link, boolean>();
  const isEnd = (node: Node, link: Link) =>
    flatDistance(node, link.from) < SAME_SPOT || flatDistance(node, link.to) < SAME_SPOT;
  let work = 0;
  const search = ({ id, from, to }: Link) => {
    for (const square of grid.near(from, to, SAME_SPOT)) {
      for (const other of square) {
        if (other.id >= id) break;
        checkWork(++work);
        if (isEnd(from, other) || isEnd(to, other)) continue;
        if (meeting(from, to, other.from, other.to, -EPSILON) !== undefined) return true;
      }
    }
    return false;
  };
  return (link) => {
    const crosses = known.get(link) ?? search(link);
    known.set(link, crosses);
    return crosses;
  };
}

/** The ring that right turns trace from `start`, if they lead back to it without meeting themselves. */
function trace(start: Node, behind: Node, blocked?: (from: Node, to: Node) => boolean): Node[] | undefined {
  const ring = [start];
  for (let previous = behind, node = start; ring.length <= MAX_SIDES; ) {
    const next = nextCorner(previous, node, start.z);
    if (next === start) return ring;
    if (!next || ring.includes(next) || blocked?.(node, next)) break;
    ring.push(next);
    previous = node;
    node = next;
  }
  return undefined;
}

/**
 * Replaces the faces with the clockwise rings of links, numbered by their first node. With `"uncrossed"`, a ring may
 * not use a link that crosses an earlier one, except as its closing side.
 */
export function findFaces(draft: Draft, links: "any" | "uncrossed"): Draft {
  draft.clearFaces();
  draft.settle();
  const crosses = links === "uncrossed" ? crossingTest(draft) : undefined;
  const blocked =
    crosses &&
    ((from: Node, to: Node) => {
      const link = draft.findLink(from, to);
      return link !== undefined && crosses(link);
    });
  // A ring that turns right at its start as well would be traced again from each of its other corners.
  const complete: boolean[] = [];
  let work = 0;
  for (const start of draft.nodes) {
    work += start.links.length ** 2 / 8;
    checkWork(work);
    for (const link of start.links) {
      const known = link.to === start ? link.right : link.left;
      if (known && complete[known.id]) continue;
      const behind = across(link, start);
      const ring = trace(start, behind, blocked);
      if (!ring || ring.length < 3 || !isClockwise(ring)) continue;
      const id = draft.faces.length;
      draft.addFace(ring);
      complete[id] = draft.faces.length > id && ring.at(-1) === behind;
    }
  }
  return draft;
}

/** Completes a draft of bare nodes and links: finds its faces, sorts them around each node, and claims no pattern. */
export function enclose(draft: Draft): Draft {
  findFaces(draft, "any");
  for (const node of draft.nodes) {
    if (node.faces.length > 1) node.faces = sortedBy(node.faces, (face) => bearing(node, face.centre));
  }
  return draft.claim("NoBasis");
}
