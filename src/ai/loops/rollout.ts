/** The part of a Monte Carlo iteration that lies beyond the tree. */
import { type Expr, type Func, ir, type Variable } from "../../ir/index.js";
import { TRAIL_WORDS } from "../../manifest/index.js";
import { ACTIONS, actionOf, type Searcher } from "./live.js";
import type { Results } from "./results.js";
import { type Cell, cell } from "./struct.js";
import { SHARE, TREE, type Tree } from "./tree.js";

export interface RolloutStyle {
  /** Whether a move is also judged by the playouts in which it came later (RAVE). */
  readonly sharesMoves: boolean;
  /** After this many random moves the game is judged as it stands. */
  readonly horizon: number;
}

/** The clock is read this often, as one playout of a slow game can outlast a move's time. */
const STRIDE = 256;
/**
 * The utility that a search maximises is the points, drawn a little towards a half. A result keeps `PROMPT` of its
 * distance, less up to `DELAY` the later it comes, and a lead in score adds up to `LEAD`. A guess keeps less than any
 * result, so that a winner finishes.
 */
const PROMPT = 0.98;
const DELAY = 0.05;
const HALF_DELAY_PLIES = 100;
const LEAD = 0.01;
const GUESS = 0.9;

export const rolloutBytes = (players: number, { sharesMoves }: RolloutStyle): number =>
  SHARE.bytes * (players + 1) + (sharesMoves ? 4 * ACTIONS : 0);

export class Rollout {
  readonly resultBytes: number;
  /** The result of the last rollout, and then for each action the stamp of the last iteration that made it. */
  private readonly base: Variable;
  private readonly func: Func;

  constructor(
    private readonly live: Searcher,
    private readonly tree: Tree,
    private readonly results: Results,
    private readonly style: RolloutStyle,
  ) {
    this.base = live.region("rollout");
    this.resultBytes = SHARE.bytes * (live.players + 1);
    this.func = live.module.func("rollout", { params: 2 }, (ply, free) =>
      this.score(ply.add(this.playOn(free)).float(), free),
    );
  }

  /** The address of the last result. */
  readonly result = (): Expr => ir.hold(this.base);

  /** Plays on from the live state, which is `ply` moves from the first root, and writes the result. */
  finish(ply: Expr, free: Expr): void {
    ir.call(this.func, ply, free);
  }

  stampOf(action: Expr, base: Expr = this.base): Cell {
    return cell("i32", base.add(action.shl(2)), this.resultBytes);
  }

  private playOn(free: Expr): Expr {
    const { live } = this;
    const { horizon, sharesMoves } = this.style;
    const stamp = TREE.at(this.tree.base).stamp.get();
    const base = ir.hold(this.base);
    const made = ir.variable(0);
    ir.loopWhile(
      () => ir.all(made.lt(horizon), live.isOver().not(), () => ir.any(made.not(), () => live.isSliceOver().not())),
      () => {
        const moves = live.game("playOutAt", free, ir.int(horizon).sub(made).atMost(STRIDE));
        made.increment(moves);
        if (!sharesMoves) return;
        ir.range(0, moves, (move) => {
          const step = free.add(move.mul(4 * TRAIL_WORDS));
          const [side, from, to] = [0, 4, 8].map((offset) => ir.load("i32", step, offset));
          this.stampOf(actionOf(side, from, to), base).set(stamp);
        });
      },
    );
    return made;
  }

  private score(plies: Expr, free: Expr): void {
    const { live, results } = this;
    const shareOf = (side: Expr) => SHARE.at(this.base, live.seatOf(side));
    const kept = ir.f64(PROMPT).sub(plies.mul(DELAY).div(plies.add(HALF_DELAY_PLIES)));
    SHARE.at(this.base).points.set(plies);
    live.eachSide((side) => {
      const { points, utility } = shareOf(side);
      ir.when(
        live.hasFinished(side),
        () => {
          const won = results.pointsOf(side);
          points.set(won);
          utility.set(results.payoffs ? won : won.sub(0.5).mul(kept).add(0.5).add(results.leadOf(side).mul(LEAD)));
        },
        () => {
          const guess = ir.choose(
            side.eq(2).and(Number(live.players === 2)),
            () => ir.f64(1).sub(shareOf(ir.int(1)).points.get()),
            () => live.evaluate(side, free).add(1).mul(0.5),
          );
          points.set(guess);
          utility.set(guess.sub(0.5).mul(GUESS).add(0.5));
        },
      );
    });
  }
}
