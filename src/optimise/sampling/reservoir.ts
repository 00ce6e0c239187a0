/**
 * Reservoir sampling with jumps. It picks one move uniformly while the moves are generated, and builds few of the
 * others: having kept the n-th move, it keeps none up to the m-th with probability n/m.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";
import type { Runtime } from "../../runtime/index.js";
import { Random, Streams } from "../../runtime/index.js";

const FAR = 2 ** 30;
const FEW = 8;
const UNDRAWN = -1;

export class ReservoirSampler {
  /** Where the kept move lies, or 0 if all moves are to be kept. */
  readonly kept: Variable;
  /** How many moves have been offered. */
  readonly seen: Variable;
  /** Whether some rule stops at its first move, trusting that no other follows. Final once the module is. */
  stopsEarly = false;
  /** The number of the next one to keep. */
  private readonly due: Variable;

  constructor(private readonly rt: Runtime) {
    this.kept = rt.module.global("kept move");
    this.seen = rt.module.global("moves seen");
    this.due = rt.module.global("move due");
  }

  /** Begins a generation that keeps one move, at the top. It is never inside another. */
  begin(): void {
    this.kept.set(this.rt.use(Streams).top);
    this.seen.set(0);
    this.due.set(UNDRAWN);
  }

  /** Runs a generation that keeps all moves. It may be inside another. */
  keepingAll(body: () => void): void {
    ir.withValue(this.kept, 0, () => ir.withValue(this.seen, 0, () => ir.withValue(this.due, 0, body)));
  }

  /** Counts `count` moves, and runs `keep` if one of them is to be kept. */
  offer(count: Int, keep: () => void): void {
    const before = ir.hold(this.seen);
    const seen = ir.pin(before.add(count));
    this.seen.set(seen);
    const func = this.rt.func("keeps move", { params: 1, result: "i32" }, (earlier) => this.replace(earlier));
    ir.when(
      ir.all(seen.ge(this.due), () =>
        ir.any(
          before.not(),
          () => this.kept.not(),
          () => ir.call(func, before),
        ),
      ),
      keep,
    );
  }

  /** Makes way for a move that replaces the kept one. */
  dropKept(): void {
    this.rt.use(Streams).top.set(this.kept);
  }

  /** The first moves, and those that come in bulk, are often all there are. The jump is drawn only if more follow. */
  private replace(before: Expr): Expr {
    return ir.search(true, (answer) => {
      ir.when(this.due.eq(UNDRAWN), () => {
        // A jump pays only where it is likely to pass many offers.
        ir.when(this.seen.le(FEW).or(this.seen.sub(before).gt(1)), () => {
          const isKept = ir.pin(this.rt.use(Random).below(this.seen).ge(before));
          ir.when(isKept, () => this.dropKept());
          answer(isKept);
        });
        this.drawJump(before);
        ir.when(this.seen.lt(this.due), () => answer(false));
      });
      this.dropKept();
      ir.when(
        this.seen.sub(before).eq(1),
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
