/** Goes through the ways in which chance can fall in one step of the rules, which is run once for each. */
import { type Expr, type Func, ir, type Variable } from "../../ir/index.js";
import type { Searcher } from "./live.js";
import { Struct } from "./struct.js";

/** With more outcomes than this, some are drawn in place of going through all. */
const MOST_EXACT = 36;
export const MOST_RUNS = 2 * MOST_EXACT;
const SAMPLES = 6;
const MOST_DRAWS = 8;

/**
 * `weight` is the probability of the run that has just been made, and `signature` is the same for runs that differ only
 * in which die shows what. The first `given` draws of a run are those of the one before. The draws follow the record.
 */
export const STEP = new Struct({
  weight: "f64",
  signature: "i32",
  draws: "i32",
  given: "i32",
  runs: "i32",
  isSampling: "i32",
});
const DRAW = new Struct({ outcome: "i32", count: "i32" });
export const STEP_BYTES = STEP.bytes + MOST_DRAWS * DRAW.bytes;

export type Step = ReturnType<typeof STEP.at>;

const drawOf = (step: Step, place: Expr) => DRAW.at(step.address.add(STEP.bytes), place);

/** The companion exports `draw`, to which the host must pass what the game's module asks. */
export class Outcomes {
  /** The step that is being run. */
  private readonly running: Variable;
  private readonly next: Func;

  constructor(private readonly live: Searcher) {
    this.running = live.module.global("running");
    live.module.exported("draw", { params: 2, result: "i32" }, (die, count) => this.draw(die, count));
    this.next = live.module.func("advance", { params: 1, result: "i32" }, (step) => this.buildAdvance(STEP.at(step)));
  }

  /** Before the first run. */
  begin(step: Step): void {
    step.given.set(0);
    step.runs.set(0);
    step.isSampling.set(0);
    this.rewind(step);
  }

  /** Prepares another run, or gives false. */
  advance(step: Step): Expr {
    return ir.call(this.next, step.address);
  }

  /** After the first run: whether there are too many outcomes. Then that run does not count, and samples follow. */
  turnsToSampling(step: Step): Expr {
    const areMany = step.weight.get().mul(MOST_EXACT).lt(0.999).or(step.draws.get().gt(MOST_DRAWS));
    step.isSampling.set(areMany);
    return areMany;
  }

  private draw(die: Expr, count: Expr): Expr {
    const step = STEP.at(this.running);
    const [place, isSampling] = [step.draws.get(), step.isSampling.get()];
    const draw = drawOf(step, place);
    const outcome = ir.choose(
      isSampling.or(place.ge(MOST_DRAWS)),
      () => this.live.random(count),
      () => place.lt(step.given.get()).select(draw.outcome.get(), 0),
    );
    step.draws.add(1);
    ir.when(place.lt(MOST_DRAWS), () => {
      draw.outcome.set(outcome);
      draw.count.set(count);
    });
    ir.unless(isSampling, () => step.weight.set(step.weight.get().div(count)));
    const order = die.lt(0).select(place.add(1).mul(4099), 0);
    const mixed = ir.pin(outcome.add(count.mul(64)).add(order).mul(0x9e3779b1));
    step.signature.add(mixed.xor(mixed.shrU(15)).mul(0x2c1b3c6d));
    return outcome;
  }

  /** Counts on like an odometer, from the last draw. */
  private buildAdvance(step: Step): Expr {
    const isSampling = step.isSampling.get();
    step.runs.add(1);
    const goesOn = ir.search(false, (answer) => {
      ir.when(step.runs.get().gt(isSampling.select(SAMPLES, MOST_RUNS)), () => answer(false));
      ir.when(isSampling, () => answer(true));
      ir.rangeDown(0, step.draws.get().atMost(MOST_DRAWS), (place) => {
        const { outcome, count } = drawOf(step, place);
        outcome.add(1);
        step.given.set(place.add(1));
        ir.when(outcome.get().lt(count.get()), () => answer(true));
      });
    });
    this.rewind(step);
    return goesOn;
  }

  private rewind(step: Step): void {
    step.draws.set(0);
    step.weight.set(1);
    step.signature.set(0);
    this.running.set(step.address);
  }
}
