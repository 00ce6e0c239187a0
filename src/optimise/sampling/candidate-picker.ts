/**
 * Trying one of the moves that a rule might have, without looking at the others. The candidates of the rule are numbered
 * as its code is built, and an index picks one. Each move is exactly one candidate.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";

export class CandidatePicker {
  /** How many candidates there can be. It is infinite if the rule's moves cannot be numbered. */
  candidates = 0;
  private readonly left: Variable;
  private depth = ir.depth();
  /** How many moves the candidate at hand offers, while it is built. */
  private offers: number | undefined;

  /** `end` leaves the rule, with whether a move has been written. */
  constructor(
    index: Expr,
    private readonly end: (found: boolean) => void,
    /** If given, the rule is one journey, and its one candidate is the way to this site, which it is known to have. */
    readonly target?: Expr,
  ) {
    this.left = ir.variable(index);
  }

  /** The next `count` candidates. `body` is given the place of the one to try, and may offer one move. */
  among(count: Int, body: (place: Expr) => void): void {
    const size = ir.hold(count);
    // In a loop the count has no bound, and the state may be another while a clean-up is due.
    if (this.offers !== undefined || ir.depth() !== this.depth) return this.refuse();
    this.candidates += Math.max(0, size.max);
    this.offers = 0;
    ir.when(this.left.below(size), () => {
      body(this.left.within(0, Math.max(0, size.max - 1)));
      this.end(false);
    });
    this.offers = undefined;
    this.left.increment(size.negate());
  }

  offer(write: () => void): void {
    if (this.offers === undefined) return this.among(1, () => this.offer(write));
    if (++this.offers > 1 || ir.depth() !== this.depth) return this.refuse();
    write();
    this.end(true);
  }

  /** For two rules of which only one is reached, so that they can share their indices. */
  either(build: (branch: (body: () => void) => () => void) => void): void {
    const { candidates: before, offers } = this;
    build((body) => () => {
      const [most, mostOffers = 0] = [this.candidates, this.offers];
      [this.candidates, this.offers] = [before, offers];
      body();
      if (this.offers !== undefined) this.offers = Math.max(mostOffers, this.offers);
      this.candidates = Math.max(most, this.candidates);
    });
  }

  refuse(): void {
    this.candidates = Number.POSITIVE_INFINITY;
  }
}
