import type { Match } from "../engine/index.js";
import { diceIn } from "../engine/index.js";

/** The pips of the throw that the mover has to play, without dice that are hidden from the `viewer`. */
export function diceOf(match: Match, viewer?: number): number[] {
  if (match.isOver || match.legalMoves()[0].kind === "next") return [];
  return diceIn(match.position, viewer).flatMap(({ pips }) => pips ?? []);
}
