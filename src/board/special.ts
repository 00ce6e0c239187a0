/** The graphs of the boards that a game names outright. A Surakarta board is any graph played on its vertices. */

import { Fault } from "../language/index.js";
import { finish } from "./drafting/finish.js";
import { point } from "./drafting/plane.js";
import { freehand } from "./generators/figures.js";
import { hex } from "./generators/hex.js";
import { rectangle } from "./generators/square.js";
import { tri } from "./generators/tri.js";
import type { Graph, SiteUse } from "./graph.js";
import { union } from "./operators/combine.js";
import { shift } from "./operators/transform.js";

export type StoreType = "None" | "Outer" | "Inner";
export type BoardlessTiling = "Square" | "Triangular" | "Hexagonal";

/** How far the stores are drawn in from a whole step, by the number of rows, so that they join the holes beside them. */
const STORE_INSETS: Readonly<Record<number, number>> = { 2: 0.15, 3: 0, 4: 0.1, 5: 0, 6: 0.1 };

/**
 * Holes are vertices: the left store if there is one, the rows from the bottom, then the right store. With inner
 * stores, or other than two, the board is a square of `rows` by `rows` holes.
 */
export function mancalaGraph(rows: number, columns: number, store: StoreType = "Outer", stores = 2): Graph {
  const inset = STORE_INSETS[rows];
  if (inset === undefined) throw new Fault("bad-board", `A mancala board has 2 to 6 rows, not ${rows}.`);
  if (store === "Inner" || stores !== 2) return finish(rectangle("Vertex", rows, rows), "Vertex");
  const parts = Array.from({ length: rows }, (_, row) => shift(rectangle("Vertex", 1, columns), point(0, row)));
  if (store === "Outer") {
    const storeAt = (x: number) => freehand([point(x, (rows - 1) / 2)], []);
    const right = rows === 5 ? Math.fround(columns + 0.1) - Math.fround(0.1) : columns - Math.fround(inset);
    parts.unshift(storeAt(Math.fround(inset - 1)));
    parts.push(storeAt(right));
  }
  return finish(union(parts, true), "Vertex");
}

/** The graph that a Surakarta board's loops are laid on. The loops themselves are tracks, and add no edges. */
export function surakartaGraph(graph: (use: SiteUse) => Graph): Graph {
  return graph("Vertex");
}

/** The grid of cells, large enough to seem endless, that stands in for the table in a game without a board. */
export function boardlessGraph(tiling: BoardlessTiling, size = tiling === "Hexagonal" ? 21 : 41): Graph {
  if (tiling === "Hexagonal") return finish(hex("Hexagon", size), "Cell");
  return finish(tiling === "Square" ? rectangle("Cell", size, size) : tri("Cell", "Triangle", size), "Cell");
}
