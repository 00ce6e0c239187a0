/** The chance nodes of alpha-beta (expectimax): chance may fall as a move is made, and as the moves are listed. */
import { type Expr, ir } from "../../ir/index.js";
import type { Effort } from "./effort.js";
import { type Frames, THROW } from "./frames.js";
import type { Searcher } from "./live.js";
import { Outcomes, type Step } from "./outcomes.js";
import { INFINITE, type Window } from "./window.js";

/** Beyond the horizon, a throw counts as this many choices. */
const THROW_CHOICES = 16;

export class Expectation {
  private readonly outcomes: Outcomes;
  private readonly hasChance: boolean;

  constructor(
    private readonly live: Searcher,
    private readonly frames: Frames,
    private readonly effort: Effort,
  ) {
    this.outcomes = new Outcomes(live);
    this.hasChance = live.manifest.features.chanceInPlay;
  }

  /** The mean of `value` over the states that `play` can lead to from the live one, which has a copy at `copy`. */
  afterPlaying(window: Window, copy: Expr, play: () => void, value: (window: Window) => Expr): Expr {
    if (!this.hasChance) {
      play();
      return value(window);
    }
    const step = this.frames.making(window.ply);
    this.outcomes.begin(step);
    play();
    const isChancy = step.draws.get().gt(0);
    const [alpha, beta] = [isChancy.select(-INFINITE, window.alpha), isChancy.select(INFINITE, window.beta)];
    return this.mean(step, isChancy, copy, play, () => value({ ...window, alpha, beta }));
  }

  /**
   * Lists the moves at `start`, and gives the mean over the throws of the `best` among them. `isChancy` tells whether
   * anything was thrown.
   */
  afterListing(window: Window, copy: Expr, start: Expr, best: (window: Window, end: Expr) => Expr) {
    const { live, frames } = this;
    if (!this.hasChance) return { value: best(window, live.game("listAt", start)), isChancy: ir.int(0) };
    const { depth, ply, overrun } = window;
    const step = frames.listing(ply);
    const end = ir.variable(0);
    const list = () => end.set(live.game("listAt", start));
    this.outcomes.begin(step);
    list();
    const isChancy = step.draws.get().gt(0);
    const overThrows = () => {
      const rest = depth.gt(0).select(overrun, overrun.div(THROW_CHOICES));
      const open = { depth, ply, alpha: ir.f64(-INFINITE), beta: ir.f64(INFINITE), overrun: rest };
      const [throws, known] = [frames.throws(ply), ir.variable(0)];
      // Throws that differ only in which die shows what are searched once.
      return this.mean(step, isChancy, copy, list, () => {
        const signature = step.signature.get().add(end);
        return ir.search(ir.f64(0), (answer) => {
          ir.range(0, known, (i) => {
            const earlier = THROW.at(throws, i);
            ir.when(earlier.signature.get().eq(signature), () => answer(earlier.value.get()));
          });
          const fresh = THROW.at(throws, known);
          known.increment();
          fresh.signature.set(signature);
          fresh.value.set(best(open, end));
          answer(fresh.value.get());
        });
      });
    };
    return { value: ir.choose(isChancy, overThrows, () => best(window, end)), isChancy };
  }

  /** The step has been `run` once. This runs it again from `copy` for each other outcome. */
  private mean(step: Step, isChancy: Expr, copy: Expr, run: () => void, value: () => Expr): Expr {
    const { live, outcomes, effort } = this;
    const [sum, weights] = [ir.variable(ir.f64(0)), ir.variable(ir.f64(0))];
    const counts = ir.variable(outcomes.turnsToSampling(step).not());
    effort.guesses.increment(counts.not());
    ir.loop((loop) => {
      ir.when(counts, () => {
        sum.increment(value().mul(step.weight.get()));
        weights.increment(step.weight.get());
      });
      ir.unless(
        ir.all(isChancy, effort.isHalted.not(), () => outcomes.advance(step)),
        loop.break,
      );
      counts.set(1);
      live.game("restoreFrom", copy);
      run();
    });
    return sum.div(weights);
  }
}
