/**
 * Picks one move uniformly while the moves are generated, and builds few of the others. It is reservoir sampling with
 * jumps: having kept the n-th move, it keeps none up to the m-th with probability n/m.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";
import { Random } from "../random.js";
import type { Runtime } from "../runtime.js";
import { Streams } from "./streams.js";

const FAR = 2 ** 30;
const UNDRAWN = -1;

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
    const func = this.rt.func("keeps move", { params: 1, result: "i32" }, (offered) =>
      ir.any(this.kept.not(), () => this.replace(offered)),
    );
    ir.when(
      ir.all(seen.ge(this.due), () => ir.call(func, count)),
      keep,
    );
  }

  /** Moves that come in bulk are often all there are, so the jump after them is drawn only if more follow. */
  private replace(count: Expr): Expr {
    return ir.search(true, (answer) => {
      ir.when(this.due.eq(UNDRAWN), () => {
        this.drawJump(this.seen.sub(count));
        ir.when(this.seen.lt(this.due), () => answer(false));
      });
      this.rt.use(Streams).top.set(this.kept);
      ir.when(
        count.eq(1),
        () => this.drawJump(this.seen),
        () => this.due.set(UNDRAWN),
      );
    });
  }

  private drawJump(after: Expr): void {
    const chance = this.rt.use(Random).bits().shrU(11).add(1).float();
    this.due.set(
      after
        .float()
        .mul(2 ** 53)
        .div(chance)
        .truncate()
        .atMost(FAR)
        .add(1),
    );
  }
}
