import { Draft } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { plus, point, ROOT_3 } from "../drafting/plane.js";
import type { Point } from "../graph.js";
import { checkSites } from "../limits.js";
import {
  checkLengths,
  hexagonCorners,
  type Outline,
  type Patch,
  patches,
  slanted,
  spotsInside,
  spotsOf,
  tile,
  upright,
} from "./lattice.js";

/** The shapes that hexagons and triangles can be laid in. */
export const SHAPES = ["Hexagon", "Triangle", "Diamond", "Prism", "Square", "Rectangle", "Star", "Limping"] as const;
export type Shape = (typeof SHAPES)[number];

const HALF = ROOT_3 / 2;

/** The corners of a hexagon with a point at the top, clockwise from there. */
const POINTED = [point(0, 1), point(HALF, 0.5), point(HALF, -0.5), point(0, -1), point(-HALF, -0.5), point(-HALF, 0.5)];

export const transposed = (motif: readonly Point[]): Point[] => motif.map(({ x, y }) => point(y, x));

/** The corners of a hexagon with a flat top. */
export const FLAT = transposed(POINTED);

const inRows = slanted(ROOT_3, 1.5);

function hexagons(spots: readonly Point[], motif = POINTED): Draft {
  checkSites(spots.length);
  return tile("Hexagonal", spots, motif).renumber();
}

/** Its nodes are made along each zigzag in turn, which decides where cells and edges start. It claims no pattern. */
function regularHexagon(side: number): Draft {
  checkSites(3 * side * (side - 1) + 1);
  const draft = new Draft();
  const zigzag = (row: number, [left, tip, right]: readonly number[]) => {
    const last = Math.min(row + side - 1, 2 * side - 2);
    for (let column = Math.max(0, row - side + 1); column <= last; column++) {
      const corners = column === last ? [left, tip, right] : [left, tip];
      for (const corner of corners) draft.addNode(plus(inRows(row, column), POINTED[corner]));
    }
  };
  for (let row = 0; row < side; row++) zigzag(row, [4, 3, 2]);
  for (let row = side - 1; row < 2 * side - 1; row++) zigzag(row, [5, 0, 1]);
  joinUnits(draft, 0.01);
  return findFaces(draft, "any").renumber();
}

export function hexagonsInside(outline: Outline): Draft {
  return hexagons(spotsInside(inRows, hexagonCorners(outline, inRows), 3));
}

export function hex(shape: Shape, size: number, second?: number): Draft {
  checkLengths(size, second);
  const lying = (patch: Patch) => hexagons(spotsOf(inRows, patch));
  const standing = (patch: Patch) => hexagons(spotsOf(upright(1.5, ROOT_3), patch), FLAT);
  switch (shape) {
    case "Hexagon":
      return second === undefined ? regularHexagon(size) : hexagonsInside({ sides: [size, second] });
    case "Limping":
      return hexagonsInside({ sides: [size, size + 1] });
    case "Triangle":
      return lying(patches.triangle(size));
    case "Square":
      return lying(patches.rectangle(size, size));
    case "Rectangle":
      return lying(patches.rectangle(size, second ?? size));
    case "Star":
      return lying(patches.star(size));
    case "Diamond":
      return standing(patches.rhombus(size));
    case "Prism":
      return standing(patches.prism(size, second));
  }
}
