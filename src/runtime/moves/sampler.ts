/**
 * Picks one move uniformly while the moves are generated, and builds few of the others. It is reservoir sampling with
 * jumps: having kept the n-th move, it keeps none up to the m-th with probability n/m.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Streams } from "./streams.js";

const FAR = 2 ** 30;

export class Sampler {
  /** Where the kept move lies, or 0 if all moves are to be kept. */
  readonly kept: Variable;
  /** How many moves have been offered. */
  readonly seen: Variable;
  /** The number of the next one to keep. */
  private readonly due: Variable;

  constructor(private readonly rt: Runtime) {
    this.kept = rt.module.global("kept move");
    this.seen = rt.module.global("moves seen");
    this.due = rt.module.global("move due");
  }

  /** Runs a generation that keeps one move, or all. It may be inside another. */
  during<T>(sample: Int | boolean, body: () => T): T {
    const kept = ir.int(sample).select(this.rt.use(Streams).top, 0);
    return ir.withValue(this.kept, kept, () => ir.withValue(this.seen, 0, () => ir.withValue(this.due, 0, body)));
  }

  /** Counts `count` moves, and runs `keep` if one of them is to be kept. */
  offer(count: Int, keep: () => void): void {
    const seen = this.seen.add(count);
    this.seen.set(seen);
    ir.when(seen.ge(this.due), () => {
      ir.call(this.rt.func("replace kept move", {}, () => ir.when(this.kept, () => this.replace())));
      keep();
    });
  }

  private replace(): void {
    this.rt.use(Streams).top.set(this.kept);
    const chance: Expr = this.rt.use(Random).bits().shrU(11).add(1).float();
    this.due.set(
      this.seen
        .float()
        .mul(2 ** 53)
        .div(chance)
        .truncate()
        .atMost(FAR)
        .add(1),
    );
  }
}
