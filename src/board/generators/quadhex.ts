/** Hexagons tiled with quadrilaterals, as for three-handed chess. */

import { Draft, type Node } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { between, midpoint, ORIGIN, point, ROOT_3, rotation } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkSites, checkSize } from "../limits.js";

/** Visits each square of a grid stretched between two rails, with its near and far corners on this line and the next. */
function eachQuad(
  size: number,
  rails: (fraction: number) => readonly Point[],
  visit: (corners: readonly Point[], lastLine: boolean) => void,
): void {
  for (let line = 0; line < size; line++) {
    const lines = [rails(line / size), rails((line + 1) / size)];
    for (let step = 0; step < size; step++) {
      const corners = lines.flatMap(([from, to]) => [step, step + 1].map((n) => between(from, to, n / size)));
      visit(corners, line === size - 1);
    }
  }
}

/** Six kites that meet in the middle. */
function sixths(size: number): Draft {
  const draft = new Draft();
  const top = point(0, (size * ROOT_3) / 2);
  const corner = point(size / 2, top.y);
  const side = midpoint(corner, point(size, 0));
  for (let kite = 0; kite < 6; kite++) {
    const rotate = rotation((kite * Math.PI) / 3);
    const rails = (fraction: number) => [between(ORIGIN, side, fraction), between(top, corner, fraction)].map(rotate);
    eachQuad(size, rails, ([near, far, nextNear, nextFar], lastLine) => {
      const path = [near, far, nextFar, ...(lastLine ? [nextNear] : [])].map((spot) => draft.nodeAt(spot));
      for (let n = 1; n < path.length; n++) draft.join(path[n - 1], path[n]);
    });
  }
  return draft;
}

/** The bottom third: two grids that mirror each other about x = 0. */
function third(size: number): Draft {
  const draft = new Draft();
  const foot = point(0, -(size * ROOT_3) / 2);
  const corner = point(-size / 2, foot.y);
  const reach = size / (size + 0.5);
  const [tip, shoulder] = [between(foot, ORIGIN, reach), between(corner, point(-size, 0), reach / 2)];
  const rails = (fraction: number) => [between(corner, foot, fraction), between(shoulder, tip, fraction)];
  eachQuad(size, rails, (corners) => {
    for (const mirror of [1, -1]) {
      const [a, b, c, d] = corners.map(({ x, y }) => draft.nodeAt(point(mirror * x, y)));
      draft.join(a, b);
      draft.join(c, d);
      draft.join(a, c);
      draft.join(b, d);
    }
  });
  return draft;
}

/** Three separate thirds, joined at their tips and shoulders. */
function thirds(size: number): Draft {
  const draft = new Draft();
  const model = third(size);
  const rotate = rotation((2 * Math.PI) / 3);
  const parts: Node[][] = [];
  for (let spots: readonly Point[] = model.nodes; parts.length < 3; spots = spots.map(rotate)) {
    const nodes = spots.map((spot) => draft.addNode(spot));
    for (const { from, to } of model.links) draft.addLink(nodes[from.id], nodes[to.id]);
    parts.push(nodes);
  }
  const [tip, leftShoulder, rightShoulder] = [size * (2 * size + 3), 4 * size, 4 * size + 2];
  draft.joinRing(parts.map((nodes) => nodes[tip]));
  for (const [n, nodes] of parts.entries()) draft.join(nodes[rightShoulder], parts[(n + 1) % 3][leftShoulder]);
  return draft;
}

export function quadhex(size: number, inThirds: boolean): Draft {
  checkSize("layers", size, inThirds ? 2 : 0);
  checkSites(6 * size * size);
  return findFaces(inThirds ? thirds(size) : sixths(size), "uncrossed")
    .claim("QuadHex")
    .renumber();
}
