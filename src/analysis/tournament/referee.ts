/** Plays one match between agents, and says how each seat fared. */
import type { Match, Move } from "../../engine/index.js";
import { LudError } from "../../language/index.js";
import { endOf } from "../experiment/ending.js";

export type Offence = "crash" | "timeout" | "flood" | "protocol" | "illegal-move";

/** What a player throws to lose the match. */
export class Forfeit extends Error {
  override readonly name = "Forfeit";

  constructor(
    readonly offence: Offence,
    reason: string,
    /** The last that the player wrote for people to read. */
    readonly log?: string,
  ) {
    super(reason);
  }
}

/** The occupant of one seat for one match. Every `Agent` is one. */
export interface Player {
  choose(match: Match): Promise<Move>;
  /** Called once, however the match ends. */
  leave?(match: Match): Promise<void>;
}

/** It has `ranks`, `forfeit` or `fault`. Seats count from 1, and stay with a player through a swap. */
export interface Outcome {
  readonly moves: number;
  /** By seat. */
  readonly ranks?: readonly number[];
  /** The limit on moves ended it without a winner. It gives no points. */
  readonly timedOut?: boolean;
  readonly forfeit?: {
    readonly seat: number;
    readonly offence: Offence;
    readonly reason: string;
    readonly log?: string;
  };
  /** Why the rules could not go on. Such a match counts for nobody. */
  readonly fault?: string;
}

const MOST_OPENING_MOVES = 40;

/** The side that a seat plays now. */
export function sideOf(match: Match, seat: number): number {
  for (let side = 1; side <= match.game.players; side++) if (match.seatOf(side) === seat) return side;
  return seat;
}

/**
 * A random opening, which makes matches differ where there is no chance: moves until there were `ways` to choose
 * among. It stops short of a move that would end the match.
 */
export function playOpening(match: Match, ways: number, draw: (ply: number, count: number) => number): void {
  for (let ply = 0, had = 1; had < ways && ply < MOST_OPENING_MOVES && !match.isOver; ply++) {
    const legal = match.legalMoves();
    const [move, trial] = [legal[draw(ply, legal.length)], match.clone()];
    trial.play(move);
    if (trial.isOver) return;
    match.play(move);
    had *= legal.length;
  }
}

export async function referee(match: Match, players: readonly Player[]): Promise<Outcome> {
  let seat = 0;
  try {
    while (!match.isOver) {
      seat = match.seatOf(match.mover);
      match.play(await players[seat - 1].choose(match));
    }
    const { ranking = [], history } = match;
    const ranks = players.map((_, i) => ranking[sideOf(match, i + 1) - 1]);
    const timedOut = endOf(match.game, match.position).outcome === "timeout";
    return { moves: history.length, ranks, ...(timedOut && { timedOut }) };
  } catch (error) {
    const moves = match.history.length;
    if (error instanceof LudError) return { moves, fault: error.message };
    if (!(error instanceof Forfeit)) throw error;
    const { offence, message: reason, log } = error;
    return { moves, forfeit: { seat, offence, reason, ...(log ? { log } : {}) } };
  } finally {
    await Promise.all(players.map((player) => player.leave?.(match)));
  }
}
