import type { Move } from "../engine/index.js";
import { seededOutcome } from "../engine/index.js";

/** Chooses uniformly. Its stream is not that of the dice of a match with the same seed. */
export function randomPlayer(seed: number): (moves: readonly Move[]) => Move {
  let choices = 0;
  return (moves) => moves[seededOutcome(seed + 2 ** 40, choices++, moves.length)];
}
