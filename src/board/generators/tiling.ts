/** Tilings by more than one kind of polygon, named by the polygons that meet at a vertex. */

import type { Draft } from "../drafting/draft.js";
import { point, polar, ROOT_3 } from "../drafting/plane.js";
import { cos, radians } from "../drafting/trig.js";
import type { Point } from "../graph.js";
import { keep } from "../operators/cut.js";
import { FLAT, transposed } from "./hex.js";
import {
  checkLengths,
  hexagonCorners,
  type Lattice,
  type Outline,
  type Patch,
  patches,
  slanted,
  spotsInside,
  spotsOf,
  squareCorners,
  tile,
  upright,
} from "./lattice.js";

export const TILINGS = [
  "T31212",
  "T3464",
  "T488",
  "T33434",
  "T33336",
  "T33344",
  "T3636",
  "T4612",
  "T333333_33434",
] as const;
export type Tiling = (typeof TILINGS)[number];

/** The height of a triangle. */
const RISE = ROOT_3 / 2;
const OCTAGON_WIDTH = 1 + 2 / Math.SQRT2;

/** Points given as flat pairs of numbers, in units of `across` and `up`. */
function pairs(across: number, up: number, numbers: readonly number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, n) => point(numbers[2 * n] * across, numbers[2 * n + 1] * up));
}

const twelve = (corner: (n: number) => Point) => Array.from({ length: 12 }, (_, n) => corner(n));
const hexagon = () => pairs(0.5, RISE, [-1, 1, 1, 1, 2, 0, 1, -1, -1, -1, -2, 0]);
const dodecagon = () => twelve((n) => polar(1 / Math.sqrt(2 - ROOT_3), Math.PI / 12 + (n / 12) * 2 * Math.PI));

/** A hexagon inside a ring of squares and triangles. */
const wheel = () => [...hexagon(), ...twelve((n) => polar((1 + RISE) / cos(radians(15)), radians(15 + 30 * n)))];

/** A hexagon inside a ring of triangles. */
const snubHexagon = () => [
  ...hexagon(),
  ...pairs(0.5, RISE, [-2, 2, 0, 2, 2, 2, 3, 1, 4, 0, 3, -1, 2, -2, 0, -2, -2, -2, -3, -1, -4, 0, -3, 1]),
];

function octagon(): Point[] {
  const wide = OCTAGON_WIDTH;
  return pairs(0.5, 0.5, [1, wide, wide, 1, wide, -1, 1, -wide, -1, -wide, -wide, -1, -wide, 1, -1, wide]);
}

/** Two triangles with a square on each outer side, and triangles in the gaps. Rows go up, each mirrored about x = 0. */
function snubSquares(): Point[] {
  const row = (y: number, ...xs: number[]) => [...xs.toReversed().map((x) => -x), ...xs].map((x) => point(x, y));
  const far = 0.5 + RISE;
  return [
    ...row(-far, 0.5),
    ...row(-RISE, far),
    point(0, -0.5),
    ...row(0, RISE, 1 + RISE),
    point(0, 0.5),
    ...row(RISE, far),
    ...row(far, 0.5),
  ];
}

const triangular = (spacing: number) => slanted(spacing, (spacing * ROOT_3) / 2);
const WHEEL_SPACING = [1 + ROOT_3, (3 + ROOT_3) / 2] as const;

interface Pattern {
  readonly lattice: Lattice;
  motif(): readonly Point[];
  patch(size: number, second: number | undefined): Patch;
}

const hexagonal = (size: number) => patches.prism(size);

const PATTERNS: Readonly<Record<Tiling, Pattern>> = {
  T31212: { lattice: triangular(3.7320508), motif: dodecagon, patch: hexagonal },
  T4612: { lattice: triangular(4.7320508), motif: dodecagon, patch: hexagonal },
  T3464: {
    lattice: upright(WHEEL_SPACING[1], WHEEL_SPACING[0]),
    motif: wheel,
    patch: (size, second) => (second === undefined ? hexagonal(size) : patches.rhombus(size, second)),
  },
  T333333_33434: { lattice: upright(1.5 + ROOT_3, 2 + ROOT_3), motif: wheel, patch: hexagonal },
  T33336: {
    lattice: (row, column) => point(2.5 * column - 2 * row, row * 2 * RISE + column * RISE),
    motif: snubHexagon,
    patch: hexagonal,
  },
  T33434: {
    lattice: upright((1 + ROOT_3) / 2, 1 + ROOT_3),
    motif: snubSquares,
    patch: (size) => patches.rhombus(size),
  },
  T33344: {
    lattice: (row, column) => point(column + 0.5 * row, row * (1 + RISE)),
    motif: () => pairs(1, 1, [0, 0, 1, 0, 1, 1, 0, 1]),
    patch: patches.rhombus,
  },
  T3636: {
    lattice: triangular(2),
    motif: () => FLAT,
    patch: (size, second) => (second === undefined ? hexagonal(size) : patches.rhombus(2 * size - 1, 2 * second - 1)),
  },
  T488: {
    lattice: (row, column) => point(column * OCTAGON_WIDTH, row * OCTAGON_WIDTH),
    motif: octagon,
    patch: patches.rhombus,
  },
};

export function tiling(name: Tiling, size: number, second?: number): Draft {
  checkLengths(size, second);
  const { lattice, motif, patch } = PATTERNS[name];
  const draft = tile(name, spotsOf(lattice, patch(size, second)), motif());
  // Octagons alone keep the order in which they were laid.
  return name === "T488" ? draft : draft.renumber();
}

/** Only some tilings follow an outline. The rest come in one size, whatever it says. */
export function tilingInside(name: Tiling, outline: Outline): Draft {
  const { lattice, motif } = PATTERNS[name];
  const within = (on: Lattice) => spotsInside(on, hexagonCorners(outline, on), 2);
  switch (name) {
    case "T3464":
      return tile(name, within(slanted(...WHEEL_SPACING)), transposed(motif())).renumber();
    case "T33344":
      return tile(name, within(lattice), motif()).renumber();
    case "T3636":
      return tile("Hexagonal", within(lattice), motif()).renumber();
    case "T488": {
      const corners = squareCorners(outline, pairs(1, 1, [1, 0, 0, 1, -1, 0, 0, -1]));
      return tile(name, spotsInside(lattice, corners, 2), motif()).renumber();
    }
    case "T33434":
      return "corners" in outline ? keep(tiling(name, 5), outline.corners) : tiling(name, 3);
    default:
      return tiling(name, name === "T333333_33434" ? 2 : 3);
  }
}
