import type { Graph, SiteUse } from "../graph.js";
import { checkSites } from "../limits.js";
import type { Draft } from "./draft.js";
import { midpoint } from "./plane.js";

const idOf = (part: { readonly id: number }): number => part.id;

function isRegular({ basis, nodes, links, faces }: Draft): boolean {
  if (basis === "Square" || basis === "Triangular" || basis === "Hexagonal") return true;
  const shared = nodes[0]?.basis ?? "NoBasis";
  return shared !== "NoBasis" && [nodes, links, faces].every((parts) => parts.every((part) => part.basis === shared));
}

/** Turns a draft into plain data, provided that it has few enough sites of the type in use. */
export function finish(draft: Draft, use: SiteUse): Graph {
  const { nodes, links, faces } = draft;
  checkSites({ Vertex: nodes, Edge: links, Cell: faces }[use].length);
  draft.settle();
  return {
    vertices: nodes.map(({ x, y, z, pivot, links, faces }) => ({
      x,
      y,
      z,
      // A pivot that was removed passes its role to the vertex that now has its number.
      pivot: pivot && pivot.id < nodes.length ? pivot.id : undefined,
      edges: links.map(idOf),
      cells: faces.map(idOf),
    })),
    edges: links.map(({ from, to, left, right, tangents }) => {
      const { x, y, z } = midpoint(from, to);
      return { x, y, z, from: from.id, to: to.id, left: left?.id, right: right?.id, tangents };
    }),
    cells: faces.map(({ centre: { x, y, z }, nodes, links }) => ({
      x,
      y,
      z,
      vertices: nodes.map(idOf),
      edges: links.map(idOf),
    })),
    basis: draft.basis ?? "NoBasis",
    regular: isRegular(draft),
  };
}
