/** What a game is played with, as fixed at compile time. */
import type { Facing, WalkStep } from "../board/directions.js";
import type { SiteUse } from "../board/graph.js";
import type { Topology } from "../board/topology/index.js";
import type { Track } from "../board/tracks.js";
import type { MovesCode } from "./code.js";

export interface PieceKind {
  /** Its number in the rules. Number 0 stands for no piece. */
  readonly index: number;
  /** With its owner's number, as in `Pawn1`. */
  readonly name: string;
  /** Without its owner's number. */
  readonly baseName: string;
  /** 0 is Neutral, and one more than the players is Shared. */
  readonly owner: number;
  readonly form: "none" | "piece" | "tile" | "die" | "domino";
  readonly facing?: Facing;
  readonly moves?: MovesCode;
  /** The two states that `(flip)` exchanges. */
  readonly flips?: readonly [number, number];
  /** The shapes of a piece that covers several cells. */
  readonly walks?: readonly (readonly WalkStep[])[];
  /** The pips on each face of a die, or on the two ends of a domino. */
  readonly faces?: readonly number[];
}

/** The board, which comes first, a hand or a set of dice. */
export interface Container {
  readonly index: number;
  readonly name: string;
  readonly form: "board" | "hand" | "dice";
  readonly owner: number;
  /** It holds `size` sites from this one on. */
  readonly first: number;
  readonly size: number;
}

export interface Equipment {
  readonly players: number;
  readonly topology: Topology;
  /** The type of site that the rules mean where they name none. */
  readonly use: SiteUse;
  readonly pieces: readonly PieceKind[];
  readonly containers: readonly Container[];
  /** The number of the first site off the board. */
  readonly boardSites: number;
  /** The sites of all containers. */
  readonly allSites: number;
  readonly tracks: readonly Track[];
}
