/**
 * Trying one of the moves that a rule might have, without looking at the others. The candidates of the rule are numbered
 * as its code is built, and a ticket names one. Each move has exactly one ticket.
 */
import { type Expr, type Int, ir, type Variable } from "../../ir/index.js";

export class Probe {
  /** No ticket from this one up has a move. It is infinite if the rule's moves cannot be numbered. */
  tickets = 0;
  private readonly left: Variable;
  private depth = ir.depth();
  /** How many moves the candidate at hand offers, while it is built. */
  private offers: number | undefined;

  /** `end` leaves the rule, with whether a move has been written. */
  constructor(
    ticket: Expr,
    private readonly end: (found: boolean) => void,
    /** If given, the rule is one journey, and its one candidate is the way to this site, which it is known to have. */
    readonly target?: Expr,
  ) {
    this.left = ir.variable(ticket);
  }

  /** The next `count` candidates. `body` is given the place of the one to try, and may offer one move. */
  among(count: Int, body: (place: Expr) => void): void {
    const size = ir.hold(count);
    // In a loop the count has no bound, and the state may be another while a clean-up is due.
    if (this.offers !== undefined || ir.depth() !== this.depth) return this.refuse();
    this.tickets += Math.max(0, size.max);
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

  /** For two rules of which only one is reached, so that they can share their tickets. */
  either(build: (branch: (body: () => void) => () => void) => void): void {
    const { tickets: before, offers } = this;
    build((body) => () => {
      const [most, mostOffers = 0] = [this.tickets, this.offers];
      [this.tickets, this.offers] = [before, offers];
      body();
      if (this.offers !== undefined) this.offers = Math.max(mostOffers, this.offers);
      this.tickets = Math.max(most, this.tickets);
    });
  }

  refuse(): void {
    this.tickets = Number.POSITIVE_INFINITY;
  }
}
