import { add, clip, Draft, hole, keep, remove, removeInside, trim } from "../../board/index.js";
import { either, list, literal, named, opt } from "../signature.js";
import { example, graphLudeme, points } from "./declare.js";
import { dim, graph, poly } from "./types.js";

const runs = opt(named(either({ at: list(points), numbered: list(list(dim)) })));
const trimEdges = opt(named(literal.boolean), true);

export const addToGraph = graphLudeme({
  name: "add",
  doc: "Adds `vertices`, and `edges` and `cells` given by the positions or numbers of their vertices. Each of `edgesCurved` is two ends and two tangents. `connect` joins the new vertices to those near them.",
  params: {
    source: opt(graph),
    vertices: opt(named(points)),
    edges: runs,
    edgesCurved: opt(named(list(points)), []),
    cells: runs,
    connect: opt(named(literal.boolean)),
  },
  examples: [
    example("(add (square 1) edges:{{0 3}})", 1, 4, 5),
    example("(add (square 1) cells:{{{1 0} {1 1} {2 0.5}}})", 2, 5, 6),
  ],
  draft({ source, edgesCurved, ...additions }, use) {
    const curves = edgesCurved
      .filter((curve) => curve.length === 4)
      .map(([from, to, leaving, returning]) => ({ from, to, tangents: [leaving, returning] as const }));
    return add(source?.draft(use) ?? new Draft(), { ...additions, curves });
  },
});

export const removeFromGraph = graphLudeme({
  name: "remove",
  doc: "Removes `cells`, then `edges`, then `vertices`, given by position or number. Unless `trimEdges` is False, a cell takes along the sides that no other cell has.",
  params: {
    source: graph,
    cells: opt(named(either({ at: list(points), numbered: list(dim) }))),
    edges: runs,
    vertices: opt(named(either({ at: points, numbered: list(dim) }))),
    trimEdges,
  },
  examples: [
    example("(remove (square 2) cells:{0})", 3, 9, 10),
    example("(remove (square 2) vertices:{{0 0}})", 3, 8, 10),
  ],
  draft({ source, cells, vertices, ...removals }, use, asLudii) {
    // In Ludii the numbering closes up after each removal, so a number that is given twice also takes the next element.
    const once = <T extends { numbered?: readonly number[] }>(given?: T) =>
      given?.numbered && !asLudii ? { ...given, numbered: [...new Set(given.numbered)] } : given;
    return remove(source.draft(use), { ...removals, cells: once(cells), vertices: once(vertices) });
  },
});

export const removeInsideGraph = graphLudeme({
  name: "remove",
  doc: "Removes the vertices inside an `outline`, with their edges and cells.",
  params: { source: graph, outline: poly, trimEdges },
  examples: [example("(remove (square 2) (poly {{-1 -1} {-1 1.5} {1.5 -1}}))", 3, 8, 10)],
  draft: ({ source, outline }, use) => removeInside(source.draft(use), outline),
});

export const keepGraph = graphLudeme({
  name: "keep",
  doc: "Keeps the vertices inside or on a clockwise `outline`, and the edges and cells between them.",
  params: { source: graph, outline: poly },
  examples: [example("(keep (square 4) (poly {{0 0} {0 2} {1 2} {1 0}}))", 2, 6, 7)],
  draft: ({ source, outline }, use) => keep(source.draft(use), outline),
});

export const clipGraph = graphLudeme({
  name: "clip",
  doc: "Cuts away the vertices inside or on a clockwise `outline`, then finds the cells anew.",
  params: { source: graph, outline: poly },
  examples: [example("(clip (square 3) (poly {{0 0} {0 1} {1 1} {1 0}}))", 5, 12, 16)],
  draft: ({ source, outline }, use) => clip(source.draft(use), outline),
});

export const holeGraph = graphLudeme({
  name: "hole",
  doc: "Removes the cells whose centres lie inside an `outline`, and the edges between them.",
  params: { source: graph, outline: poly },
  examples: [example("(hole (square 4) (poly {{1 1} {1 3} {3 3} {3 1}}))", 12, 25, 36)],
  draft: ({ source, outline }, use) => hole(source.draft(use), outline),
});

export const trimGraph = graphLudeme({
  name: "trim",
  doc: "Removes the edges that hang loose and the vertices that no edge touches.",
  params: { source: graph },
  examples: [example("(trim (remove (square 2) cells:{0}))", 3, 8, 10)],
  draft: ({ source }, use) => trim(source.draft(use)),
});
