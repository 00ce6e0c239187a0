import { seededOutcome } from "../engine/chance.js";
import type { Match } from "../engine/match.js";
import type { Question } from "./search.js";

/** Reduces a match to what its mover may know. */
export function questionOf(match: Match, agentSeed: number): Question {
  const { position } = match;
  const seed = seededOutcome(agentSeed, match.history.length, 2 ** 32) | 0;
  return { game: position.game, moves: match.legalMoves(), seed, position, world: () => position };
}
