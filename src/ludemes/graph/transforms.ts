import {
  complete,
  completeCells,
  dual,
  findFaces,
  point,
  rotate,
  scale,
  shift,
  skew,
  splitCrossings,
  subdivide,
} from "../../board/index.js";
import { literal, named, opt, words } from "../signature.js";
import { example, graphLudeme } from "./declare.js";
import { dim, graph, measure } from "./types.js";

const siteType = opt(words("siteType", ["Vertex", "Edge", "Cell"]));

export const shiftGraph = graphLudeme({
  name: "shift",
  doc: "Moves a graph right by `x`, up by `y` and out of the plane by `z`.",
  params: { x: measure, y: measure, z: opt(measure, 0), source: graph },
  examples: [example("(merge (square 1) (shift 1 0 (square 1)))", 2, 6, 7)],
  draft: ({ x, y, z, source }, use) => shift(source.draft(use), point(x, y, z)),
});

export const scaleGraph = graphLudeme({
  name: "scale",
  doc: "Stretches a graph away from the origin. `y` is the same as `x` unless given, and `z` is 1.",
  params: { x: measure, y: opt(measure), z: opt(measure, 1), source: graph },
  examples: [example("(merge (square 1) (scale -1 1 (square 1)))", 2, 6, 7)],
  draft: ({ x, y, z, source }, use) => scale(source.draft(use), point(x, y ?? x, z)),
});

export const rotateGraph = graphLudeme({
  name: "rotate",
  doc: "Turns a graph anticlockwise by some `degrees` about its middle. Its sites keep their numbers.",
  params: { degrees: measure, source: graph },
  examples: [example("(merge (rectangle 1 3) (rotate 90 (rectangle 1 3)))", 5, 12, 16)],
  draft: ({ degrees, source }, use) => rotate(source.draft(use), degrees),
});

export const skewGraph = graphLudeme({
  name: "skew",
  doc: "Leans a graph to the right by `amount` for each unit of height.",
  params: { amount: measure, source: graph },
  examples: [example("(intersect (square 2) (skew 1 (square 2)))", 0, 6, 3)],
  draft: ({ amount, source }, use) => skew(source.draft(use), amount),
});

export const renumberGraph = graphLudeme({
  name: "renumber",
  doc: "Numbers the sites of the given types, or of all three, row by row from the bottom left.",
  params: { first: siteType, second: siteType, third: siteType, source: graph },
  examples: [example("(remove (renumber (rotate 180 (rectangle 1 3))) cells:{0})", 2, 8, 7)],
  draft({ first, second, third, source }, use) {
    return source.draft(use).renumber(first && [first, second, third].filter((type) => type !== undefined));
  },
});

export const recoordinateGraph = graphLudeme({
  name: "recoordinate",
  doc: "Leaves a graph as it is: coordinate labels are always worked out from the finished board.",
  params: { first: siteType, second: siteType, third: siteType, source: graph },
  examples: [example("(recoordinate Cell (square 2))", 4, 9, 12)],
  draft: ({ source }, use) => source.draft(use),
});

export const makeFacesGraph = graphLudeme({
  name: "makeFaces",
  doc: "Makes a cell of every space that at most 32 uncrossed edges enclose.",
  params: { source: graph },
  examples: [example("(makeFaces (wedge 3))", 4, 7, 10)],
  draft: ({ source }, use) => findFaces(source.draft(use), "uncrossed"),
});

export const dualGraph = graphLudeme({
  name: "dual",
  doc: "A graph with a vertex for each cell of the given one, and an edge for each side that two cells share.",
  params: { source: graph },
  examples: [example("(dual (hex 2))", 6, 7, 12)],
  draft: ({ source }, use) => dual(source.draft(use)),
});

export const completeGraph = graphLudeme({
  name: "complete",
  doc: "Joins every pair of vertices, or with `eachCell` every pair that share a cell.",
  params: { source: graph, eachCell: opt(named(literal.boolean), false) },
  examples: [example("(complete (square 2) eachCell:True)", 4, 9, 20)],
  draft: ({ source, eachCell }, use) => (eachCell ? completeCells : complete)(source.draft(use)),
});

export const subdivideGraph = graphLudeme({
  name: "subdivide",
  doc: "Splits each cell with at least `min` sides into triangles around a new vertex.",
  params: { source: graph, min: opt(named(dim), 1) },
  examples: [example("(subdivide (square 1))", 4, 5, 8)],
  draft: ({ source, min }, use) => subdivide(source.draft(use), use, min),
});

export const splitCrossingsGraph = graphLudeme({
  name: "splitCrossings",
  doc: "Puts a vertex wherever edges cross, splits edges at the vertices that lie on them, and finds the cells anew.",
  params: { source: graph },
  examples: [example("(splitCrossings (regular Star 5))", 6, 10, 15)],
  draft: ({ source }, use) => splitCrossings(source.draft(use)),
});
