/**
 * Celtic knots. Each node is a crossing of two diagonal strands, so it wants four links. Those on the border have too
 * few, and their loose ends are tied together in pairs, in order round the border.
 */

import { Fault } from "../../language/index.js";
import { across, type Draft, type Node } from "../drafting/draft.js";
import { findFaces, nextCorner } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { heading, leftOf, midpoint, minus, plus, point, times, turn } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkLengths, type Lattice, type Outline, spotsInside, spotsOf, squareCorners, stamp } from "./lattice.js";

/** The side of a square whose sides' middles are 1 apart. */
const PITCH = 2 / Math.SQRT2;
/** How far a pointed loop stands out. The rows and columns of labels depend on it. */
const LOOP_HEIGHT = 0.9;
const STRIDES = [point(PITCH, 0), point(0, PITCH), point(-PITCH, 0), point(0, -PITCH)];
const CROSSINGS = STRIDES.map((stride) => times(stride, 0.5));
const lattice: Lattice = (row, column) => point(column * PITCH, row * PITCH);

/** A strand that leaves the border. `place` counts the nodes along the border. */
interface LooseEnd {
  readonly place: number;
  readonly direction: Point;
}

/** The nodes of the outer face, anticlockwise from the leftmost. */
function rimOf(draft: Draft): Node[] {
  const first = draft.nodes.reduce((best, node) => (node.x < best.x ? node : best));
  const rim = [first];
  for (let node: Node | undefined = across(first.links[0], first); node && node !== first; ) {
    const behind = rim[rim.push(node) - 2];
    node = nextCorner(behind, node, 0);
  }
  return rim;
}

/** A point of the border has two, a straight has one, and a notch none. */
function looseEndsAt(behind: Node, node: Node, ahead: Node): Point[] {
  const [arrival, departure] = [minus(node, behind), minus(ahead, node)];
  const bend = Math.round(turn(behind, node, ahead));
  if (bend === 0) return [times(leftOf(arrival), -1)];
  return bend > 0 ? [times(departure, -1), arrival] : [];
}

function knot(squares: readonly Point[]): Draft {
  if (squares.length === 0) throw new Fault("bad-board", "This knot has no room for a single cell.");
  const draft = stamp(squares, CROSSINGS);
  joinUnits(draft, 0.01);
  const rim = rimOf(findFaces(draft, "any"));
  const at = (place: number) => rim[(place + rim.length) % rim.length];
  const ends = rim.flatMap((node, place) =>
    looseEndsAt(at(place - 1), node, at(place + 1)).map((direction): LooseEnd => ({ place, direction })),
  );
  // The first node is a point, and its first end belongs with the very last.
  for (let n = 1; n < ends.length; n += 2) {
    const [out, back] = [ends[n], ends[(n + 1) % ends.length]];
    const [from, next, to] = [at(out.place), at(out.place + 1), at(back.place)];
    if (next === to) {
      // Parallel ends meet in a pointed loop.
      const apex = draft.addNode(plus(midpoint(from, to), times(out.direction, LOOP_HEIGHT)));
      draft.addLink(from, apex, [out.direction, heading(to, from)]);
      draft.addLink(apex, to, [heading(from, to), back.direction]);
      draft.addFace([from, apex, to]);
    } else {
      // Ends that lean together over a notch make one arc.
      draft.addLink(from, to, [out.direction, back.direction]);
      draft.addFace([next, from, to]);
    }
  }
  return draft.claim("Celtic").renumber();
}

export function celtic(rows: number, columns: number): Draft {
  checkLengths(rows, columns);
  return knot(spotsOf(lattice, { rows, columns }));
}

export function celticInside(outline: Outline): Draft {
  return knot(spotsInside(lattice, squareCorners(outline, STRIDES), 1));
}
