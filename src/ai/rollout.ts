/** The part of a Monte Carlo iteration that lies beyond the tree. */
import { TRAIL_WORDS } from "../manifest/index.js";
import type { Budget } from "./search.js";
import type { Simulator } from "./simulator.js";

export interface RolloutStyle {
  /** Whether a move is also judged by the playouts in which it came later (RAVE). */
  readonly sharesMoves: boolean;
  /** After this many random moves the game is judged as it stands. */
  readonly horizon: number;
  /** The points that a side can expect in the live state. */
  readonly judge?: (side: number, free: number) => number;
}

const ACTION_BITS = 16;
/** The clock is read this often, as one playout of a slow game can outlast a move's time. */
const STRIDE = 128;

/** A number that stands for the same move wherever it is made. */
export function actionOf(side: number, from: number, to: number): number {
  return Math.imul(Math.imul(from + 1, 40_507) + to * 33 + side, 0x9e3779b1) >>> (32 - ACTION_BITS);
}

export class Rollout {
  /** By seat. */
  readonly points: Float64Array;
  /** For each action, the last iteration in which it was made. */
  private readonly made: Int32Array;
  private iteration = 0;

  constructor(
    private readonly sim: Simulator,
    private readonly style: RolloutStyle,
  ) {
    this.points = new Float64Array(sim.players + 1);
    this.made = new Int32Array(style.sharesMoves ? 1 << ACTION_BITS : 0);
  }

  /** Plays on from the live state, and sets the points. */
  finish(free: number, budget: Budget): void {
    const { sim, points } = this;
    const { horizon, judge, sharesMoves } = this.style;
    this.iteration++;
    for (let left = horizon; left > 0 && !sim.isOver && (left === horizon || !budget.isLate); left -= STRIDE) {
      const moves = sim.playOut(free, Math.min(left, STRIDE));
      const { words } = sim;
      for (let i = 0, at = free >> 2; sharesMoves && i < moves; i++, at += TRAIL_WORDS)
        this.note(actionOf(words[at], words[at + 1], words[at + 2]));
    }
    for (let side = 1; side <= sim.players; side++) {
      const seat = sim.seatOf(side);
      if (sim.isOver || sim.rankOf(side) !== 0) points[seat] = sim.pointsOf(side);
      else if (side === 2 && sim.players === 2) points[seat] = 1 - points[sim.seatOf(1)];
      else points[seat] = judge ? judge(side, free) : 0.5;
    }
  }

  /** Takes a result that is known, in place of playing on. */
  recall(points: Float64Array): void {
    this.iteration++;
    this.points.set(points);
  }

  note(action: number): void {
    this.made[action] = this.iteration;
  }

  hasSeen(action: number): boolean {
    return this.made[action] === this.iteration;
  }
}
