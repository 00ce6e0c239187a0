export {
  ABSOLUTE_DIRECTIONS,
  type AbsoluteDirection,
  absoluteOf,
  COMPASS_DIRECTIONS,
  FACINGS,
  type Facing,
  isCompass,
  isFacing,
  isRelation,
  RELATIONS,
  RELATIVE_DIRECTIONS,
  type Relation,
  type RelativeDirection,
  rankOf,
  resolveRelative,
  rotated,
  WALK_STEPS,
  type WalkStep,
  withOneTurn,
} from "./directions.js";
export { Draft } from "./drafting/draft.js";
export { findFaces } from "./drafting/faces.js";
export { finish } from "./drafting/finish.js";
export { meeting, point } from "./drafting/plane.js";
export { type Polygon, rosette } from "./drafting/polygon.js";
export { BRICK_SHAPES, bricks } from "./generators/brick.js";
export { celtic, celticInside } from "./generators/celtic.js";
export { circles, nestedPolygons, target } from "./generators/concentric.js";
export { freehand, regularPolygon, repeated, wedge } from "./generators/figures.js";
export { hex, hexagonsInside, SHAPES } from "./generators/hex.js";
export type { Outline } from "./generators/lattice.js";
export { quadhex } from "./generators/quadhex.js";
export { spiral } from "./generators/spiral.js";
export { DIAGONALS, rectangle, squareDiamond, squaresInside } from "./generators/square.js";
export { TILINGS, tiling, tilingInside } from "./generators/tiling.js";
export { tri, trianglesInside } from "./generators/tri.js";
export type { Graph, Point, SiteUse } from "./graph.js";
export { checkSites, checkSize, MAX_SITES } from "./limits.js";
export { layers, merge, union } from "./operators/combine.js";
export { splitCrossings } from "./operators/crossings.js";
export { clip, hole, intersect, keep, removeInside } from "./operators/cut.js";
export { complete, completeCells, dual, subdivide } from "./operators/derive.js";
export { add, type Removals, remove, trim } from "./operators/edit.js";
export { rotate, scale, shift, skew } from "./operators/transform.js";
export { boardlessGraph, mancalaGraph, surakartaGraph } from "./special.js";
export { bordering } from "./topology/incidence.js";
export {
  NO_RUN,
  type Radial,
  type RegionName,
  type Run,
  siteAt,
  sitesOf,
  Topology,
  type TopologyOptions,
} from "./topology/index.js";
export { once, perKey, perSite } from "./topology/lazy.js";
export { buildTrack, OFF_TRACK, surakartaTracks, TRACK_END, type Track } from "./tracks.js";
