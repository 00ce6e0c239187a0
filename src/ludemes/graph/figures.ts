import {
  checkSize,
  circles,
  Draft,
  freehand,
  nestedPolygons,
  point,
  regularPolygon,
  repeated,
  rosette,
  spiral,
  target,
  wedge,
} from "../../board/index.js";
import { Fault } from "../../language/index.js";
import { staticLudeme } from "../declaration.js";
import { anyOf, list, literal, mapped, named, oneOrMore, opt, words } from "../signature.js";
import { example, graphLudeme, points, toPoint } from "./declare.js";
import { dim, graph, poly } from "./types.js";

export const polygon = staticLudeme({
  name: "poly",
  doc: "A polygon given by its `corners`. Listed clockwise it takes in the points on its border, and anticlockwise it leaves them out. `rotns` repeats them that many times around the origin.",
  params: { corners: anyOf(list(mapped(list(dim), toPoint)), points), rotns: opt(named(literal.integer), 0) },
  returns: poly,
  examples: [
    { lud: "(poly {{0 0} {0 2} {1.5 0}})", gives: "3 corners" },
    { lud: "(poly {{0 2} {1 1}} rotns:4)", gives: "8 corners" },
  ],
  build: ({ corners, rotns }) =>
    rosette(
      corners.map(({ x, y }) => point(x, y)),
      rotns,
    ),
});

export const freehandGraph = graphLudeme({
  name: "graph",
  doc: "The given `vertices`, with `edges` between pairs of their numbers. The spaces that the edges enclose become cells.",
  params: { vertices: named(points), edges: opt(named(list(list(literal.integer))), []) },
  examples: [example("(graph vertices:{{0 0} {0 1} {1 0}} edges:{{0 1} {1 2} {2 0}})", 1, 3, 3)],
  draft: ({ vertices, edges }) => freehand(vertices, edges),
});

export const wrappedGraph = graphLudeme({
  name: "graph",
  doc: "The graph given, or an empty one.",
  params: { source: opt(graph) },
  examples: [example("(graph)", 0, 0, 0)],
  draft: ({ source }, use) => source?.draft(use) ?? new Draft(),
});

const SIDES = { Triangle: 3, Square: 4, Hexagon: 6 };

export const concentricGraph = graphLudeme({
  name: "concentric",
  doc: "Rings inside each other: `rings` polygons of a `shape` or number of `sides`, or circles with the given `counts` of sites from the middle outward. A Target has one cell in each ring, or `steps` of them.",
  params: {
    shape: opt(words("concentricShape", ["Triangle", "Square", "Hexagon", "Target"])),
    sides: opt(named(dim)),
    counts: opt(list(dim)),
    rings: opt(named(dim)),
    steps: opt(named(dim)),
    midpoints: opt(named(literal.boolean), true),
    joinMidpoints: opt(named(literal.boolean), true),
    joinCorners: opt(named(literal.boolean), false),
    stagger: opt(named(literal.boolean), false),
  },
  exactlyOne: [["shape", "sides", "counts"]],
  examples: [example("(concentric Square rings:3)", 9, 24, 32), example("(concentric {1 4 8})", 13, 21, 32)],
  draft({ shape, sides = 0, counts, rings, steps, stagger, ...joins }, use) {
    if (counts) return circles(use, counts, stagger);
    if (rings === undefined) {
      throw new Fault("bad-board", "This board does not say how many rings it has.", { suggestion: "Add rings:3." });
    }
    if (shape !== "Target") return nestedPolygons(use, shape ? SIDES[shape] : sides, rings, joins);
    checkSize("rings", rings);
    return steps === undefined ? target(use, rings) : circles(use, Array(rings).fill(steps), false);
  },
});

export const regularGraph = graphLudeme({
  name: "regular",
  doc: "A regular polygon with so many `sides`, or a `star` with as many points.",
  params: { star: opt(words("star", ["Star"])), sides: dim },
  examples: [example("(regular 5)", 1, 5, 5)],
  draft: ({ star, sides }, use) => regularPolygon(use, sides, star !== undefined),
});

const BASES =
  "NoBasis Triangular Square Hexagonal T33336 T33344 T33434 T3464 T3636 T4612 T488 T31212 T333333_33434 SquarePyramidal HexagonalPyramidal Concentric Circle Spiral Dual Brick Mesh Morris Celtic QuadHex";
const OUTLINES =
  "NoShape Custom Square Rectangle Triangle Hexagon Cross Diamond Prism Quadrilateral Rhombus Wheel Circle Spiral Wedge Star Limping Regular Polygon";

export const labelledRegularGraph = graphLudeme({
  name: "regular",
  doc: "A regular polygon with so many `sides`, or a star if the `shape` is Star. The other arguments have no effect.",
  params: {
    basis: words("basis", BASES.split(" ")),
    shape: words("outline shape", OUTLINES.split(" ")),
    sides: dim,
    second: opt(dim),
  },
  examples: [example("(regular NoBasis Polygon 6)", 1, 6, 6)],
  draft: ({ shape, sides }, use) => regularPolygon(use, sides, shape === "Star"),
});

export const repeatedGraph = graphLudeme({
  name: "repeat",
  doc: "Copies of some `polygons` in `rows` and `columns`. `step` gives the offset from one column to the next, then from one row to the next.",
  params: { rows: dim, columns: dim, step: named(points), polygons: oneOrMore(poly) },
  examples: [example("(repeat 2 3 step:{{1 0} {0 1}} (poly {{0 0} {0 1} {1 1} {1 0}}))", 6, 12, 17)],
  draft({ rows, columns, step, polygons }) {
    const steps = step.length < 2 ? [point(1, 0), point(0, 1)] : step.map(({ x, y }) => point(x, y));
    return repeated(rows, columns, steps, polygons);
  },
});

export const spiralGraph = graphLudeme({
  name: "spiral",
  doc: "A path of `sites` vertices that winds out from the middle in so many `turns`.",
  params: { turns: named(dim), sites: named(dim), clockwise: opt(named(literal.boolean), true) },
  examples: [example("(spiral turns:4 sites:40)", 0, 40, 39)],
  draft: ({ turns, sites, clockwise }) => spiral(turns, sites, clockwise),
});

export const wedgeGraph = graphLudeme({
  name: "wedge",
  doc: "A triangle of vertices in `rows`, the first of them its apex, with `columns` lines fanning out from there.",
  params: { rows: dim, columns: opt(dim, 3) },
  examples: [example("(wedge 3)", 0, 7, 10)],
  draft: ({ rows, columns }) => wedge(rows, columns),
});
