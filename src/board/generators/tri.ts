import { Draft } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { ROOT_3 } from "../drafting/plane.js";
import type { Point, SiteUse } from "../graph.js";
import { checkSites } from "../limits.js";
import type { Shape } from "./hex.js";
import {
  checkLengths,
  hexagonCorners,
  inVertices,
  type Outline,
  type Patch,
  patches,
  slanted,
  spotsInside,
  spotsOf,
  tile,
  upright,
} from "./lattice.js";

const inRows = slanted(1, ROOT_3 / 2);

function triangles(spots: readonly Point[]): Draft {
  checkSites(spots.length);
  return tile("Triangular", spots).renumber();
}

/** Its slanting edges run toward the middle row. It claims no pattern. */
function regularHexagon(side: number): Draft {
  checkSites(3 * side * (side - 1) + 1);
  const draft = new Draft();
  for (const spot of spotsOf(inRows, patches.prism(side))) draft.addNode(spot);
  const middle = inRows(side - 1, 0).y;
  joinUnits(draft, 0.01, (lower, upper) => upper.y > lower.y && upper.y > middle);
  return findFaces(draft, "any").renumber();
}

export function trianglesInside(outline: Outline): Draft {
  const limping = "sides" in outline && outline.sides.length === 2 && outline.sides[0] + 1 === outline.sides[1];
  return triangles(spotsInside(inRows, hexagonCorners(outline, inRows), limping ? outline.sides[0] : 2));
}

export function tri(use: SiteUse, shape: Shape, size: number, second = size): Draft {
  checkLengths(size, second);
  const [side, otherSide] = [inVertices(size, use), inVertices(second, use)];
  const lying = (patch: Patch) => triangles(spotsOf(inRows, patch));
  const standing = (patch: Patch) => triangles(spotsOf(upright(ROOT_3 / 2, 1), patch));
  switch (shape) {
    case "Hexagon":
      return regularHexagon(side);
    case "Limping":
      return trianglesInside({ sides: [size, size + 1] });
    case "Triangle":
      return lying(patches.triangle(side));
    case "Square":
      return lying(patches.rectangle(side, side));
    case "Rectangle":
      return lying(patches.rectangle(side, otherSide));
    case "Star":
      return lying(patches.star(size));
    case "Diamond":
      return standing(patches.rhombus(side));
    case "Prism":
      return standing(patches.prism(side, otherSide));
  }
}
