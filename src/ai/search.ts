/** What all searches share: the question that they are asked, their budget, and the report that they give. */
import type { Game, Move, Position } from "../engine/index.js";

export interface MoveReport {
  readonly move: Move;
  /** The share of the points that the mover expects after it, from 0 to 1. Undefined if it was not looked at. */
  readonly value: number | undefined;
  /** The iterations that were spent on it. */
  readonly visits: number;
}

export interface Report {
  readonly method: "random" | "mcts" | "alphabeta";
  /** Playouts of `mcts`, or positions of `alphabeta`. */
  readonly iterations: number;
  /** Every legal move, the chosen one first and then the more promising. */
  readonly moves: readonly MoveReport[];
}

/** All that a search may know. */
export interface Question {
  /** In a match of subgames, the one at hand. */
  readonly game: Game;
  readonly moves: readonly Move[];
  readonly seed: number;
  /** The position itself, if nothing in the game is hidden. */
  readonly position: Position | undefined;
  /** One of the positions that fit what the mover knows. Finding it takes at most about half of a budget's time left. */
  world(number: number, budget?: Budget): Position;
}

/** Answers one question after another about one game, and may keep what it has found. */
export interface Search {
  readonly method: Report["method"];
  begin(question: Question): void;
  /** Works until the budget pauses, and gives whether nothing is left to find out. */
  work(budget: Budget): boolean;
  /** The best first. */
  findings(): MoveReport[];
}

const SLICE_MILLISECONDS = 100;

/** How much may be spent on a move. Work comes in slices, between which the caller can be heard. */
export class Budget {
  spent = 0;
  private readonly deadline: number;
  private sliceEnd = 0;
  private sliceTime = 0;

  constructor(
    readonly iterations: number,
    seconds: number,
    since = performance.now(),
  ) {
    this.deadline = since + 1000 * seconds;
  }

  get isTimed(): boolean {
    return this.deadline < Number.POSITIVE_INFINITY;
  }

  get isLate(): boolean {
    return this.isTimed && performance.now() >= this.deadline;
  }

  /** When half of the time that is left will have passed. */
  get halfway(): number {
    return (performance.now() + this.deadline) / 2;
  }

  get isSpent(): boolean {
    return this.spent >= this.iterations || this.isLate;
  }

  /** Without a clock a slice is a number of iterations, so that the search goes the same way every time. */
  beginSlice(iterations: number): void {
    this.sliceEnd = this.isTimed ? this.iterations : Math.min(this.iterations, this.spent + iterations);
    this.sliceTime = Math.min(this.deadline, performance.now() + SLICE_MILLISECONDS);
  }

  /** The iterations that are left of this slice, as far as 32 bits can count. */
  get allowance(): number {
    return Math.min(2 ** 30, this.sliceEnd - this.spent);
  }

  /** Whether the slice has used up its time. */
  get isSliceOver(): boolean {
    return this.isTimed && performance.now() >= this.sliceTime;
  }

  get mustPause(): boolean {
    return this.spent >= this.sliceEnd || this.isSliceOver;
  }
}

/** For each of the question's moves, its record in a world, if it is legal there. */
export function recordsIn(world: Position, { moves }: Question): readonly (Uint8Array | undefined)[] {
  const { moves: own, records } = world.choices;
  const byNotation = new Map(own.map((move, i) => [move.notation, records[i]]));
  return moves.map((move) => byNotation.get(move.notation));
}

/** Lets timers and messages run, so that a search can be cancelled. */
export async function breathe(signal: AbortSignal | undefined): Promise<void> {
  await new Promise((resume) => setTimeout(resume));
  signal?.throwIfAborted();
}
