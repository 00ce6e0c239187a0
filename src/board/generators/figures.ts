/** Graphs that are drawn directly, with no tiling behind them. */

import { Draft } from "../drafting/draft.js";
import { enclose, findFaces } from "../drafting/faces.js";
import { plus, point, polar, times } from "../drafting/plane.js";
import type { Polygon } from "../drafting/polygon.js";
import type { Point, SiteUse } from "../graph.js";
import { checkSites, checkSize, checkWork } from "../limits.js";
import { numberedNodes } from "../operators/edit.js";

/** Vertices at given points, with edges between pairs of their numbers. */
export function freehand(points: readonly Point[], pairs: readonly (readonly number[])[]): Draft {
  const draft = new Draft();
  for (const spot of points) draft.addNode(spot);
  for (const pair of pairs) {
    const ends = numberedNodes(draft, pair.slice(0, 2));
    if (ends?.length === 2) draft.join(ends[0], ends[1]);
  }
  return enclose(draft);
}

/** A polygon with a corner at the top, or a square that lies flat. A star joins each corner to one nearly opposite. */
export function regularPolygon(use: SiteUse, sides: number, star: boolean): Draft {
  checkSize("sides", sides);
  const draft = new Draft();
  const first = Math.PI / (sides === 4 ? 4 : 2);
  for (let n = 0; n < sides; n++) draft.addNode(polar(sides / (2 * Math.PI), first + (n / sides) * 2 * Math.PI));
  const stride = star ? (sides - 1) >> 1 : 1;
  for (const node of draft.nodes) draft.addLink(node, draft.nodes[(node.id + stride) % sides]);
  return (use === "Cell" ? findFaces(draft, "uncrossed") : draft).renumber();
}

/** A triangle numbered from its apex down, with `columns` vertices in each lower row. It has no cells. */
export function wedge(rows: number, columns: number): Draft {
  checkSize("rows", rows, 1);
  checkSize("columns", columns, 2);
  checkSites((rows - 1) * columns + 1);
  const draft = new Draft();
  const top = rows - 1;
  const apex = draft.addNode(point(top, top));
  const below = Array.from({ length: top }, (_, index) => {
    const drop = index + 1;
    const spot = (column: number) => point(top - drop + (column / (columns - 1)) * (2 * drop), top - drop);
    return Array.from({ length: columns }, (_, column) => draft.addNode(spot(column)));
  });
  for (const [index, row] of below.entries()) {
    for (const [column, node] of row.entries()) draft.addLink(below[index - 1]?.[column] ?? apex, node);
    for (let column = 1; column < columns; column++) draft.addLink(row[column - 1], row[column]);
  }
  return draft.claim("NoBasis");
}

/** Copies of some polygons at every spot of a lattice. */
export function repeated(
  rows: number,
  columns: number,
  [columnStep, rowStep]: readonly Point[],
  polygons: readonly Polygon[],
): Draft {
  checkSize("rows", rows);
  checkSize("columns", columns);
  checkSites(rows * columns);
  checkWork(20 * rows * columns * polygons.flat().length);
  const draft = new Draft();
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const spot = plus(times(columnStep, column), times(rowStep, row));
      for (const polygon of polygons) draft.joinRing(polygon.map((corner) => draft.nodeAt(plus(spot, corner))));
    }
  }
  return findFaces(draft, "any").renumber();
}
