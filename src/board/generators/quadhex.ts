/** Hexagons tiled with quadrilaterals, as for three-handed chess: one bilinear patch, and its images under six symmetries. */

import { Draft, type Node } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { between, midpoint, ORIGIN, point, ROOT_3, rotation } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkSites, checkSize } from "../limits.js";

type Symmetry = (p: Point) => Point;

const SIXFOLD = [0, 1, 2, 3, 4, 5].map((sixths) => rotation((sixths * Math.PI) / 3));
const third = rotation((2 * Math.PI) / 3);
/** For each player in turn, the left half of their side and then its mirror image. */
const THREEFOLD = [(p: Point) => p, third, (p: Point) => third(third(p))].flatMap((seat): Symmetry[] => [
  seat,
  ({ x, y }) => seat(point(-x, y)),
]);

/** Rules a grid over each image of the quadrilateral `a b c d`. Gives the images of each point of the side `dc`. */
function rule(draft: Draft, size: number, [a, b, c, d]: readonly Point[], symmetries: readonly Symmetry[]): Node[][] {
  const fractions = Array.from({ length: size + 1 }, (_, i) => i / size);
  const imagesOf = (spot: Point) => symmetries.map((image) => draft.nodeAt(image(spot)));
  const grid = fractions.map((up) =>
    fractions.map((along) => imagesOf(between(between(a, b, along), between(d, c, along), up))),
  );
  const joinAll = (from: readonly Node[], to: readonly Node[]) => from.forEach((node, n) => draft.join(node, to[n]));
  for (let i = 0; i <= size; i++)
    for (let j = 0; j < size; j++) {
      joinAll(grid[i][j], grid[i][j + 1]);
      joinAll(grid[j][i], grid[j + 1][i]);
    }
  return grid[size];
}

export function quadhex(size: number, inThirds: boolean): Draft {
  checkSize("layers", size, inThirds ? 2 : 0);
  checkSites(6 * size * size);
  const draft = new Draft();
  const apothem = (size * ROOT_3) / 2;
  if (inThirds) {
    const [corner, seat] = [point(-size / 2, -apothem), point(0, -apothem)];
    // Each third stops half a row short of the lines between them, and links cross the gaps at both ends.
    const depth = size / (size + 0.5);
    const outline = [corner, seat, between(seat, ORIGIN, depth), between(corner, point(-size, 0), depth / 2)];
    const front = rule(draft, size, outline, THREEFOLD);
    for (const ends of [front[size], front[0]])
      for (const right of [1, 3, 5]) draft.join(ends[right], ends[(right + 1) % 6]);
  } else if (size > 0) {
    const corner = point(size / 2, apothem);
    rule(draft, size, [ORIGIN, midpoint(corner, point(size, 0)), corner, point(0, apothem)], SIXFOLD);
  }
  return findFaces(draft, "uncrossed").claim("QuadHex").renumber();
}
