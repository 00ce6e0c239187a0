import type { Draft, Graph, Polygon, SiteUse } from "../../board/index.js";
import { category, literal, mapped } from "../signature.js";

/** Builds a graph on demand, because sizes may count cells or vertices and only the board knows which. */
export interface GraphPlan {
  (use: SiteUse): Graph;
  /** A fresh copy for an operator to work on. */
  draft(use: SiteUse): Draft;
}

export const graph = category<GraphPlan>("graph", "The vertices, edges and cells of a board.");

export const dim = category<number>("dim", "A whole number that shapes a board.", () => [literal.integer]);

export const measure = category<number>(
  "measure",
  "A length or angle that shapes a board, in single precision.",
  () => [mapped(literal.number, Math.fround)],
);

export const poly = category<Polygon>("poly", "An outline given by its corners.");
