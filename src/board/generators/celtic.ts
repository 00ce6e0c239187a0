/** Celtic knots: diamonds that touch at their corners, with curves that tie up the loose ends around the border. */

import { Fault } from "../../language/fault.js";
import { across, type Draft, type Node } from "../drafting/draft.js";
import { findFaces, nextCorner } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { heading, leftOf, midpoint, minus, plus, point, times, turn } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkLengths, type Lattice, type Outline, spotsInside, spotsOf, squareCorners, stamp } from "./lattice.js";

const RADIUS = 1 / Math.SQRT2;
const DIAMOND = [point(RADIUS, 0), point(0, RADIUS), point(-RADIUS, 0), point(0, -RADIUS)];
const lattice: Lattice = (row, column) => point(column * 2 * RADIUS, row * 2 * RADIUS);

/** The outer border, anticlockwise from the leftmost node. */
function border(draft: Draft): Node[] {
  const start = draft.nodes.reduce((best, node) => (node.x < best.x ? node : best));
  const path = [start];
  let next: Node | undefined = across(start.links[0], start);
  while (next && next !== start) {
    path.push(next);
    next = nextCorner(path[path.length - 2], next, 0);
  }
  return path;
}

/** Closes the notch between two tips with one curve. */
function bridge(draft: Draft, tip: Node, notch: Node, nextTip: Node): void {
  draft.addLink(tip, nextTip, [times(heading(notch, nextTip), 1.25), times(heading(notch, tip), 1.25)]);
  draft.addFace([notch, tip, nextTip]);
}

/** Draws a pointed loop on the outside of one side. */
function loop(draft: Draft, from: Node, to: Node, outward: Point): void {
  const out = (reach: number) => plus(midpoint(from, to), times(outward, reach));
  const peak = draft.addNode(out(0.9));
  draft.addLink(from, peak, [times(outward, 4 / 3), heading(out(0.5), from)]);
  draft.addLink(peak, to, [heading(out(0.5), to), times(outward, 4 / 3)]);
  draft.addFace([from, peak, to]);
}

function knot(spots: readonly Point[]): Draft {
  if (spots.length === 0) throw new Fault("bad-board", "This knot has no room for a single cell.");
  const draft = stamp(spots, DIAMOND);
  joinUnits(draft, 0.05);
  const path = border(findFaces(draft, "any"));
  const at = (n: number) => path[(n + path.length) % path.length];
  const bend = (n: number) => Math.round(turn(at(n - 1), at(n), at(n + 1)));
  // A strand ends at every tip, and at every second node of a straight run.
  let straights = 0;
  for (let n = 0; n < path.length; n++) {
    if (bend(n) < 0) continue;
    straights = bend(n) > 0 ? 0 : straights + 1;
    if (straights % 2 === 1) continue;
    if (bend(n + 1) < 0) bridge(draft, at(n), at(n + 1), at(n + 2));
    else loop(draft, at(n), at(n + 1), bend(n) > 0 ? minus(at(n), at(n - 1)) : leftOf(minus(at(n), at(n + 1))));
  }
  return draft.claim("Celtic").renumber();
}

export function celtic(rows: number, columns: number): Draft {
  checkLengths(rows, columns);
  return knot(spotsOf(lattice, { rows, columns }));
}

export function celticInside(outline: Outline): Draft {
  const strides = DIAMOND.map((corner) => times(corner, 2));
  return knot(spotsInside(lattice, squareCorners(outline, strides), 1));
}
