import { checkSeed } from "./chance.js";
import type { MoveEvent } from "./events/event.js";
import { seenEventsOf } from "./events/seen.js";
import type { Game } from "./game.js";
import type { Match } from "./match.js";
import type { Move } from "./moves.js";
import type { Position } from "./position.js";
import { inPlainOrder } from "./views/masking.js";
import { type OpenMemory, openMemory } from "./views/memory.js";
import { type Observation, observe } from "./views/observation.js";
import type { SeenMark, SeenPiece } from "./views/sight.js";

export interface SeenMove {
  /** Its hidden parts are left out, and are `?` in the notation. If nothing of it was seen, its kind is `hidden`. */
  readonly move: Move;
  readonly mover: number;
}

export interface Sample {
  readonly match: Match;
  /** Whether it is a lawful match that looked like this one to the player at every move. */
  readonly isExact: boolean;
}

/** What one player may know at one point of a match. It does not follow the match any further. */
export interface View extends OpenMemory {
  readonly game: Game;
  readonly subgame: Game;
  readonly player: number;
  readonly mover: number;
  readonly isOver: boolean;
  readonly scores: readonly number[];
  readonly ranking: readonly number[] | undefined;
  readonly history: readonly SeenMove[];
  /** What a move did, as far as the player may know. Moves count from 1, and the default is the last. */
  events(move?: number): readonly MoveEvent[];
  pieces(): SeenPiece[];
  marks(): SeenMark[];
  /** Empty unless it is the player's move. */
  legalMoves(): Move[];
  /** A match that fits the view. It depends on nothing but the view and the seed. */
  sample(seed?: number): Match;
  /** Like `sample`, and tells whether the fit is exact. */
  fit(seed?: number): Sample;
}

/**
 * Determinisation: finds a world that fits a player's observations. `mendedAt` is the move at which one was made to fit
 * by force, or -1. The engine has no sampler of its own: a game is given that of `src/belief`.
 */
export type WorldSampler = (
  game: Game,
  player: number,
  last: Observation,
  seed: number,
) => { readonly position: Position; readonly mendedAt: number };

type Resume = (position: Position, seed: number) => Match;

export function viewOf(game: Game, position: Position, player: number, resume: Resume): View {
  const { mover, isOver, scores, ranking } = position;
  const contents = position.game.sight.contents(position.state, player);
  const { history, legal, fit } = game.hidesInformation
    ? partKnowledge(game, observe(game, position, player), player, resume)
    : fullKnowledge(position, player, resume);
  return {
    ...{ game, subgame: position.game, player, mover, isOver, scores, ranking, history },
    ...openMemory(position),
    events: (move) => seenEventsOf(game, position.reachedBy(move), player),
    pieces: () => [...contents.pieces],
    marks: () => [...contents.marks],
    legalMoves: () => [...legal()],
    sample: (seed) => fit(checkSeed(seed)).match,
    fit: (seed) => fit(checkSeed(seed)),
  };
}

function fullKnowledge(position: Position, player: number, resume: Resume) {
  const history: SeenMove[] = [];
  for (let at = position.before; at; at = at.position.before) history.push({ move: at.move, mover: at.position.mover });
  return {
    history: history.reverse(),
    legal: () => (position.mover === player ? position.choices.moves : []),
    fit: (seed: number): Sample => ({ match: resume(position, seed), isExact: true }),
  };
}

function partKnowledge(game: Game, last: Observation, player: number, resume: Resume) {
  const history: SeenMove[] = [];
  for (let at = last; at.before && at.move; at = at.before) history.push({ move: at.move, mover: at.before.mover });
  return {
    history: history.reverse(),
    legal: () => inPlainOrder(last.legal ?? []),
    fit(seed: number): Sample {
      const world = game.services.sampleWorld(game, player, last, seed);
      return { match: resume(world.position, seed), isExact: world.mendedAt < 0 };
    },
  };
}
