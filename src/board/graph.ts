/** The plain result of the generators and operators: what a board is made of, before anything is measured. */

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export interface Vertex extends Point {
  /** The vertex that this one circles, which gives In, Out, CW and CCW their meaning. */
  readonly pivot: number | undefined;
  /**
   * The edges that meet here, anticlockwise from just past west as the graph lay when they were joined. A later
   * rotation or mirroring keeps this order, and ties between directions depend on it.
   */
  readonly edges: readonly number[];
  /** The cells that meet here, in the order that settles ties between diagonals. */
  readonly cells: readonly number[];
}

/** Its position is the midpoint of its ends. */
export interface Edge extends Point {
  readonly from: number;
  readonly to: number;
  /** The cell on either side. Where cells overlap, the one made last. */
  readonly left: number | undefined;
  readonly right: number | undefined;
  /** For a curved edge, the direction in which it leaves `from` and the one in which it leaves `to`. */
  readonly tangents: readonly [Point, Point] | undefined;
}

/** Its position is the mean of its vertices. */
export interface Cell extends Point {
  readonly vertices: readonly number[];
  /** Edge `i` joins vertex `i` to the next. */
  readonly edges: readonly number[];
}

/** The pattern that a graph was cut from. */
export type Basis =
  | "NoBasis"
  | "Triangular"
  | "Square"
  | "Hexagonal"
  | "T33336"
  | "T33344"
  | "T33434"
  | "T3464"
  | "T3636"
  | "T4612"
  | "T488"
  | "T31212"
  | "T333333_33434"
  | "SquarePyramidal"
  | "Concentric"
  | "Circle"
  | "Spiral"
  | "Dual"
  | "Brick"
  | "Mesh"
  | "Celtic"
  | "QuadHex";

export interface Graph {
  readonly vertices: readonly Vertex[];
  readonly edges: readonly Edge[];
  readonly cells: readonly Cell[];
  readonly basis: Basis;
  /** Whether all of it comes from one pattern. Only then do the rules count the sides of a cell. */
  readonly regular: boolean;
}

/** The site type that a board is played on. Some generators count their sizes in it. */
export type SiteUse = "Cell" | "Vertex" | "Edge";
