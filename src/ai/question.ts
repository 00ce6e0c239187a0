import { seededOutcome } from "../engine/chance.js";
import type { Match } from "../engine/match.js";
import type { Position } from "../engine/position.js";
import type { Question } from "./search.js";

/** A search comes back to the same worlds after this many, since each costs a replay of the match. */
const MOST_WORLDS = 48;

/** Reduces a match to what its mover may know. */
export function questionOf(match: Match, agentSeed: number): Question {
  const seed = seededOutcome(agentSeed, match.history.length, 2 ** 32) | 0;
  if (!match.game.hidesInformation) {
    const { position } = match;
    return { game: position.game, moves: match.legalMoves(), seed, position, world: () => position };
  }
  const view = match.view(match.mover);
  const worlds: Position[] = [];
  let asked = 0;
  const world = () => {
    const number = asked++ % MOST_WORLDS;
    worlds[number] ??= view.sample(seed + number).position;
    return worlds[number];
  };
  return { game: view.subgame, moves: view.legalMoves(), seed, position: undefined, world };
}
