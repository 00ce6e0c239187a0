import { Draft, type Node } from "../drafting/draft.js";
import { findFaces } from "../drafting/faces.js";
import { joinUnits } from "../drafting/neighbours.js";
import { point } from "../drafting/plane.js";
import type { SiteUse } from "../graph.js";
import { checkSites, checkVertices } from "../limits.js";
import {
  checkLengths,
  inVertices,
  type Lattice,
  type Outline,
  spotsInside,
  spotsOf,
  squareCorners,
  tile,
  type Window,
  windowOn,
} from "./lattice.js";

export const DIAGONALS = ["Implied", "Solid", "SolidNoSplit", "Alternating", "Concentric", "Radiating"] as const;
export type Diagonals = (typeof DIAGONALS)[number];

const grid: Lattice = (row, column) => point(column, row);
const STRIDES = [point(0, 1), point(1, 0), point(0, -1), point(-1, 0)];

/** Four lines out from the middle. The middle's row is taken as its x and its column as its y, which shows on oblongs. */
function radiate(draft: Draft, window: Window, middleRow: number, middleColumn: number): void {
  const reach = Math.max(window.top - window.bottom, window.right - window.left) >> 1;
  for (let step = 0; step <= reach; step++) {
    for (const { x, y } of [point(1, 1), point(1, -1), point(-1, -1), point(-1, 1)]) {
      const [inner, outer] = [step, step + 1].map((n) =>
        draft.findNode(point(middleRow + n * x, middleColumn + n * y)),
      );
      if (inner && outer) draft.join(inner, outer);
    }
  }
}

function addDiagonals(draft: Draft, window: Window, style: Diagonals = "Implied"): void {
  if (style === "Implied") return;
  const middleRow = Math.trunc((window.bottom + window.top) / 2);
  const middleColumn = Math.trunc((window.left + window.right) / 2);
  if (style === "Radiating") {
    radiate(draft, window, middleRow, middleColumn);
    return;
  }
  for (const southWest of draft.nodes.filter((node) => node.z === 0)) {
    const { x, y } = southWest;
    const northWest = draft.findNode(point(x, y + 1));
    const northEast = draft.findNode(point(x + 1, y + 1));
    const southEast = draft.findNode(point(x + 1, y));
    if (!northWest || !northEast || !southEast) continue;
    if (style === "Solid") {
      const centre = draft.nodeAt(point(x + 0.5, y + 0.5));
      for (const corner of [southWest, northWest, northEast, southEast]) draft.join(corner, centre);
      continue;
    }
    const rising = style === "Alternating" ? (x + y) % 2 === 0 : y < middleRow !== x < middleColumn;
    if (rising || style === "SolidNoSplit") draft.join(southWest, northEast);
    if (!rising || style === "SolidNoSplit") draft.join(northWest, southEast);
  }
}

function complete(draft: Draft, window: Window, diagonals: Diagonals | undefined): Draft {
  addDiagonals(draft, window, diagonals);
  return findFaces(draft, "any").claim("Square").renumber();
}

/** Piles ever smaller layers on a grid, each node resting on four below it. */
function pileUp(draft: Draft, rows: number, columns: number): void {
  checkVertices((rows * rows * columns) / 3);
  for (let layer = 1; layer < rows; layer++) {
    const lattice: Lattice = (row, column) => point(column + layer / 2, row + layer / 2, layer * (1 / Math.SQRT2));
    for (const spot of spotsOf(lattice, { rows: rows - layer, columns: columns - layer })) draft.addNode(spot);
  }
  joinUnits(draft, 0.05);
}

export function rectangle(
  use: SiteUse,
  height: number,
  width: number,
  { diagonals, pyramidal }: { readonly diagonals?: Diagonals; readonly pyramidal?: boolean } = {},
): Draft {
  checkLengths(height, width);
  checkSites(height * width);
  const [rows, columns] = [inVertices(height, use), inVertices(width, use)];
  const draft = new Draft();
  const nodes: Node[] = spotsOf(grid, { rows, columns }).map((spot) => draft.addNode(spot));
  for (const node of nodes) {
    if (node.y + 1 < rows) draft.addLink(node, nodes[node.id + columns]);
    if (node.x + 1 < columns) draft.addLink(node, nodes[node.id + 1]);
  }
  if (pyramidal) pileUp(draft, rows, columns);
  return complete(draft, { left: 0, bottom: 0, right: columns, top: rows }, diagonals);
}

/** An Aztec diamond, with `side` vertices along each stepped side. */
export function squareDiamond(side: number, diagonals?: Diagonals): Draft {
  checkLengths(side);
  const [across, middle] = [2 * side, side - 0.5];
  const has = (row: number, column: number) => Math.abs(row - middle) + Math.abs(column - middle) <= side;
  const draft = tile("Square", spotsOf(grid, { rows: across, columns: across, has }));
  return complete(draft, { left: 0, bottom: 0, right: across, top: across }, diagonals);
}

export function squaresInside(outline: Outline, diagonals?: Diagonals): Draft {
  const corners = squareCorners(outline, STRIDES);
  return complete(tile("Square", spotsInside(grid, corners, 2)), windowOn(corners, 2), diagonals);
}
