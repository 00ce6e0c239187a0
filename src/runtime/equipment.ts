/** What a game is played with, as fixed at compile time. */
import type { Facing, SiteUse, Topology, Track, WalkStep } from "../board/index.js";
import type { IntCode, MovesCode, RangeCode, RegionCode } from "./code.js";

/** A line drawn on a tile, from a slot on one side to a slot on another. */
export interface TilePath {
  readonly from: number;
  readonly slotFrom: number;
  readonly to: number;
  readonly slotTo: number;
  readonly colour: number;
}

export const CARD_TYPES = [
  "Joker",
  "Ace",
  "Two",
  "Three",
  "Four",
  "Five",
  "Six",
  "Seven",
  "Eight",
  "Nine",
  "Ten",
  "Jack",
  "Queen",
  "King",
] as const;

/** What is printed on a playing card, and what it counts for. */
export interface Card {
  readonly type: (typeof CARD_TYPES)[number];
  /** 1 to 4 are clubs, spades, diamonds and hearts. */
  readonly suit: number;
  readonly rank: number;
  readonly value: number;
  readonly trumpRank: number;
  readonly trumpValue: number;
}

export interface PieceKind {
  /** Its number in the rules. Number 0 stands for no piece. */
  readonly index: number;
  /** With its owner's number, as in `Pawn1`. */
  readonly name: string;
  /** Without its owner's number. */
  readonly baseName: string;
  /** 0 is Neutral, and one more than the players is Shared. */
  readonly owner: number;
  readonly form: "none" | "piece" | "tile" | "die" | "domino" | "card";
  readonly card?: Card;
  readonly facing?: Facing;
  readonly moves?: MovesCode;
  /** The two states that `(flip)` exchanges. */
  readonly flips?: readonly [number, number];
  /** The shapes of a piece that covers several cells. */
  readonly walks?: readonly (readonly WalkStep[])[];
  /** The pips on each face of a die, or on the two ends of a domino. */
  readonly faces?: readonly number[];
  /** What `biased:` lists for a die. */
  readonly bias?: readonly number[];
  /** The sides of a tile or a domino. */
  readonly sides?: number;
  /** How many paths can end on each side of a tile. */
  readonly slots?: readonly number[];
  readonly paths?: readonly TilePath[];
  readonly maxState?: number;
  readonly maxCount?: number;
  readonly maxValue?: number;
}

/** The board, which comes first, a hand or a set of dice. A deck is a hand that has `cards`. */
export interface Container {
  readonly index: number;
  readonly name: string;
  readonly form: "board" | "hand" | "dice";
  readonly owner: number;
  /** It holds `size` sites from this one on. */
  readonly first: number;
  readonly size: number;
  /** For a set of dice, the number of the piece on each of its sites. */
  readonly dice?: readonly number[];
  /** For a deck, the numbers of the pieces that are shuffled into it. */
  readonly cards?: readonly number[];
}

export const REGION_FAMILIES = [
  "Rows",
  "Columns",
  "AllDirections",
  "HintRegions",
  "Layers",
  "Diagonals",
  "SubGrids",
  "Regions",
  "Vertices",
  "Corners",
  "Sides",
  "SidesNoCorners",
  "AllSites",
  "Touching",
] as const;
/** A word that stands for many regions at once, such as every row. */
export type RegionFamily = (typeof REGION_FAMILIES)[number];

export interface NamedRegion {
  readonly name: string;
  /** As written; Neutral if none is. */
  readonly role: string;
  readonly owner: number;
  /** It is their union. A list of numbers is one part, and a region made of `families` has none. */
  readonly parts: readonly RegionCode[];
  /** The numbers as written, if it is a list of them. */
  readonly listed?: readonly number[];
  readonly families?: readonly RegionFamily[];
  readonly hintLabel?: string;
}

export interface NamedMap {
  readonly name: string;
  /** A pair with -1 on either side does not count, and of two with one key the later does. */
  readonly pairs: readonly { readonly key: IntCode; readonly value: IntCode }[];
}

export interface Hint {
  readonly sites: readonly number[];
  readonly value: number;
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
  readonly regions: readonly NamedRegion[];
  readonly maps: readonly NamedMap[];
  readonly hints: Readonly<Record<SiteUse, readonly Hint[]>>;
  /** The values that a puzzle allows on each type of site, if the board lists any. */
  readonly values: { readonly [T in SiteUse]?: RangeCode };
  readonly boardless: boolean;
  readonly largeStack: boolean;
  /** The way each player faces, by number, where the rules say. Their pieces face that way too. */
  readonly facings: readonly (Facing | undefined)[];
}
