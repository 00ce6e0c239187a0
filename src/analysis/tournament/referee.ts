/** Plays one match between agents, and says how each seat fared. */
import type { Match, Move } from "../../engine/index.js";
import { LudError } from "../../language/index.js";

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
  readonly forfeit?: {
    readonly seat: number;
    readonly offence: Offence;
    readonly reason: string;
    readonly log?: string;
  };
  /** Why the rules could not go on. Such a match counts for nobody. */
  readonly fault?: string;
}

/** The side that a seat plays now. */
export function sideOf(match: Match, seat: number): number {
  for (let side = 1; side <= match.game.players; side++) if (match.seatOf(side) === seat) return side;
  return seat;
}

export async function referee(match: Match, players: readonly Player[]): Promise<Outcome> {
  let seat = 0;
  try {
    while (!match.isOver) {
      seat = match.seatOf(match.mover);
      match.play(await players[seat - 1].choose(match));
    }
    const { ranking = [], history } = match;
    return { moves: history.length, ranks: players.map((_, i) => ranking[sideOf(match, i + 1) - 1]) };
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
