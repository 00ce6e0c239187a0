/** What a move did, as plain values. */
import type { Span } from "../../language/index.js";
import type { Site } from "../../manifest/index.js";
import type { SeenPiece } from "../views/sight.js";

/** Some like pieces of one site. `level` counts from the bottom of what is seen there, and is 0 without stacks. */
export interface Lot extends SeenPiece {
  readonly level: number;
}

/** `from` is taken off its site, and then `to` is put on its own. */
export interface PieceEvent {
  readonly kind:
    | "moved"
    | "sown"
    | "swapped"
    | "placed"
    | "captured"
    | "borne off"
    | "removed"
    | "promoted"
    | "changed"
    | "appeared"
    | "vanished";
  readonly from?: Lot;
  readonly to?: Lot;
  /** The sites of a track that it went along, without the first and with the last. */
  readonly path?: readonly Site[];
  /** In a swap, the piece that went the other way. */
  readonly back?: { readonly from: Lot; readonly to: Lot };
}

export interface Ending {
  readonly kind: "ended";
  /** `passes` if everyone passed, and `limit` if the game reached the limit of turns or moves. */
  readonly cause: "rule" | "passes" | "limit";
  readonly rule?: Span;
  /** Within the rule's conditions: each operand that settled an `and` or an `or`, and each test of an `if` that held. */
  readonly parts: readonly Span[];
  /** Whom the rule meant by `Mover`, `Next`, `Prev` and, in a `forEach`, `Player`. */
  readonly roles: Readonly<Record<"Mover" | "Next" | "Prev" | "Player", number>>;
  /** The sides for which play ended, and the rank that each then had in the game at hand. Others may play on. */
  readonly ranks: readonly { readonly side: number; readonly rank: number }[];
}

export type MoveEvent =
  | PieceEvent
  | Ending
  | { readonly kind: "thrown"; readonly pips: readonly number[] }
  | { readonly kind: "scored"; readonly side: number; readonly points: number; readonly score: number }
  | { readonly kind: "bet"; readonly side: number; readonly amount: number }
  | { readonly kind: "pot"; readonly amount: number }
  | { readonly kind: "message"; readonly to: number; readonly about?: number; readonly text: string };

const OTHER_KINDS: readonly MoveEvent["kind"][] = ["ended", "thrown", "scored", "bet", "pot", "message"];

export const isPieceEvent = (event: MoveEvent): event is PieceEvent => !OTHER_KINDS.includes(event.kind);
