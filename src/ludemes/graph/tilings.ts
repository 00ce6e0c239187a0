import type { Outline } from "../../board/index.js";
import {
  BRICK_SHAPES,
  bricks,
  celtic,
  celticInside,
  DIAGONALS,
  hex,
  hexagonsInside,
  quadhex,
  rectangle,
  SHAPES,
  squareDiamond,
  squaresInside,
  TILINGS,
  tiling,
  tilingInside,
  tri,
  trianglesInside,
} from "../../board/index.js";
import { anyOf, list, literal, mapped, named, opt, words } from "../signature.js";
import { example, graphLudeme } from "./declare.js";
import { dim, poly } from "./types.js";

const outline = anyOf(
  mapped(poly, (corners): Outline => ({ corners })),
  mapped(list(dim), (sides): Outline => ({ sides })),
);
const diagonals = opt(named(words("diagonals", DIAGONALS)));
const shape = words("shape", SHAPES);
const pattern = words("tiling", TILINGS);

export const squareGraph = graphLudeme({
  name: "square",
  doc: "A square grid with `size` sites on a side. `Limping` adds a column, `Diamond` stands it on a corner with stepped sides, and `pyramidal` piles smaller layers on top.",
  params: {
    shape: opt(words("squareShape", ["Square", "Limping", "Diamond"])),
    size: dim,
    diagonals,
    pyramidal: opt(named(literal.boolean)),
  },
  atMostOne: [["diagonals", "pyramidal"]],
  examples: [
    example("(square 3)", 9, 16, 24),
    example("(square Diamond 3)", 13, 24, 36),
    example("(square 2 diagonals:Alternating)", 8, 9, 16),
  ],
  draft: ({ shape, size, ...style }, use) =>
    shape === "Diamond"
      ? squareDiamond(size, style.diagonals)
      : rectangle(use, size, shape === "Limping" ? size + 1 : size, style),
});

export const squareOutlineGraph = graphLudeme({
  name: "square",
  doc: "The part of a square grid inside an `outline`: a clockwise polygon, or the lengths of its sides, starting northward and turning right.",
  params: { outline, diagonals },
  examples: [example("(square (poly {{0 0} {0 2} {1 2} {1 1} {2 1} {2 0}}))", 3, 8, 10)],
  draft: ({ outline, diagonals }) => squaresInside(outline, diagonals),
});

export const rectangleGraph = graphLudeme({
  name: "rectangle",
  doc: "A square grid of `rows` by `columns` sites, with `diagonals` drawn in as edges if asked.",
  params: { rows: dim, columns: opt(dim), diagonals },
  examples: [example("(rectangle 2 3)", 6, 12, 17)],
  draft: ({ rows, columns, diagonals }, use) => rectangle(use, rows, columns ?? rows, { diagonals }),
});

export const hexGraph = graphLudeme({
  name: "hex",
  doc: "Hexagonal cells laid in a `shape`, a hexagon by default, with `size` cells on a side. `second` gives the other sides of a Hexagon, Prism or Rectangle.",
  params: { shape: opt(shape, "Hexagon"), size: dim, second: opt(dim) },
  examples: [example("(hex 3)", 19, 54, 72), example("(hex Diamond 3)", 9, 30, 38)],
  draft: ({ shape, size, second }) => hex(shape, size, second),
});

export const hexOutlineGraph = graphLudeme({
  name: "hex",
  doc: "The hexagonal cells whose centres lie inside an `outline`: a clockwise polygon, or the number of cells on each side.",
  params: { outline },
  examples: [example("(hex {2 3 2 3 2})", 12, 37, 48)],
  draft: ({ outline }) => hexagonsInside(outline),
});

export const triGraph = graphLudeme({
  name: "tri",
  doc: "Triangular cells laid in a `shape`, a triangle by default, with `size` sites on a side. `second` gives the other sides of a Prism or Rectangle.",
  params: { shape: opt(shape, "Triangle"), size: dim, second: opt(dim) },
  examples: [example("(tri 3)", 9, 10, 18), example("(tri Hexagon 2)", 24, 19, 42)],
  draft: ({ shape, size, second }, use) => tri(use, shape, size, second),
});

export const triOutlineGraph = graphLudeme({
  name: "tri",
  doc: "The part of a triangular grid inside an `outline`: a clockwise polygon, or the number of vertices on each side.",
  params: { outline },
  examples: [example("(tri {2 3 2 3 2})", 13, 12, 24)],
  draft: ({ outline }) => trianglesInside(outline),
});

export const tilingGraph = graphLudeme({
  name: "tiling",
  doc: "A tiling by several kinds of polygon, named by those that meet at a vertex, with `size` repeats on a side. T3464, T33344, T3636 and T488 take a `second` size.",
  params: { pattern, size: dim, second: opt(dim) },
  examples: [example("(tiling T3464 1)", 13, 18, 30), example("(tiling T488 2)", 5, 24, 28)],
  draft: ({ pattern, size, second }) => tiling(pattern, size, second),
});

export const tilingOutlineGraph = graphLudeme({
  name: "tiling",
  doc: "The part of a tiling inside an `outline`. T3464, T33344, T3636 and T488 follow any outline and T33434 a polygon; the others ignore it.",
  params: { pattern, outline },
  examples: [example("(tiling T3636 {2 2 2 2 2})", 19, 30, 48)],
  draft: ({ pattern, outline }) => tilingInside(pattern, outline),
});

export const brickGraph = graphLudeme({
  name: "brick",
  doc: "Cells twice as wide as they are high, laid like a wall of `size` courses. `trim` cuts the bricks that stick out in half.",
  params: {
    shape: opt(words("brickShape", BRICK_SHAPES), "Rectangle"),
    size: dim,
    second: opt(dim),
    trim: opt(named(literal.boolean), false),
  },
  examples: [example("(brick 2 2)", 5, 19, 23), example("(brick Spiral 2)", 5, 16, 20)],
  draft: ({ shape, size, second, trim }) => bricks(shape, size, second, trim),
});

export const celticGraph = graphLudeme({
  name: "celtic",
  doc: "A Celtic knot of `rows` by `columns` diamonds, closed by curves around its border.",
  params: { rows: dim, columns: opt(dim) },
  examples: [example("(celtic 2)", 13, 16, 28)],
  draft: ({ rows, columns }) => celtic(rows, columns ?? rows),
});

export const celticOutlineGraph = graphLudeme({
  name: "celtic",
  doc: "A Celtic knot made of the diamonds inside an `outline`.",
  params: { outline },
  examples: [example("(celtic (poly {{0 0} {0 2} {2 2} {2 0}}))", 13, 16, 28)],
  draft: ({ outline }) => celticInside(outline),
});

export const quadhexGraph = graphLudeme({
  name: "quadhex",
  doc: "A hexagon made of six grids of `size` by `size` quadrilaterals. With `thirds`, it is cut into three parts with gaps between them.",
  params: { size: dim, thirds: opt(named(literal.boolean), false) },
  examples: [example("(quadhex 2)", 24, 37, 60)],
  draft: ({ size, thirds }) => quadhex(size, thirds),
});
