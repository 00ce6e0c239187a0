/**
 * Varied openings. Without chance, two searches may play one match over and over. Random openings would cure that, but
 * would also hand either side wins that the game does not give it. So a random move is played only if the search itself
 * finds it about as good as its own choice.
 */
import type { Agent } from "../../ai/index.js";
import type { Match, Move } from "../../engine/index.js";
import { seededOutcome } from "../../engine/index.js";
import { campsOf, endOf } from "./ending.js";

/** A player varies its moves until it has had this many ways to go, or this many tries. */
const WAYS = 64;
export const VARIED_MOVES = 6;
/** The expected score that a move may give up. */
const TOLERANCE = 0.05;
/** A run of forced moves is followed this far. */
const MOST_FORCED = 32;
const UNKNOWN = 0.5;

export class Variety {
  private ways = 1;
  private tries = 0;

  constructor(
    private readonly agent: Agent,
    private readonly seed: number,
    private readonly signal?: AbortSignal,
  ) {}

  async instead(best: Move, match: Match, legal: readonly Move[]): Promise<Move> {
    if (this.ways >= WAYS || this.tries >= VARIED_MOVES) return best;
    const other = legal[seededOutcome(this.seed, this.tries++, legal.length)];
    if (other.notation === best.notation) return best;
    // Both are judged from the same depth, as a search favours whoever moved last in it.
    if ((await this.worth(other, match)) < (await this.worth(best, match)) - TOLERANCE) return best;
    this.ways *= legal.length;
    return other;
  }

  /** The mover's score, by a search of the next decision. */
  private async worth(move: Move, from: Match): Promise<number> {
    const seat = from.seatOf(from.mover);
    const match = from.clone();
    match.play(move);
    for (let forced = 0; forced < MOST_FORCED && !match.isOver && match.legalMoves().length === 1; forced++)
      match.play(match.legalMoves()[0]);
    if (match.isOver) return endOf(match.game, match.position).scores[seat - 1];
    await this.agent.choose(match, { signal: this.signal });
    const value = this.agent.report?.moves[0].value ?? UNKNOWN;
    const camps = campsOf(match.position);
    return camps[seat - 1] === camps[match.seatOf(match.mover) - 1] ? value : 1 - value;
  }
}
