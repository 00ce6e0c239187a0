import { type Expr, type Int, ir, type Loop, type Variable } from "../../ir/index.js";

/** Sites in the order in which a search meets them. Its user sees to it that no more than `capacity` are pushed. */
export class SiteQueue {
  readonly length: Variable = ir.variable(0);
  private readonly address: Expr;

  constructor(
    private readonly sites: number,
    capacity = sites,
  ) {
    this.address = ir.scratch(4 * capacity);
  }

  push(site: Int): void {
    ir.store("i32", this.address.add(this.length.shl(2)), site);
    this.length.increment();
  }

  at(place: Expr): Expr {
    return ir.load("i32", this.address.add(place.shl(2))).within(0, this.sites - 1);
  }

  /** Visits also the sites that `body` pushes. */
  forEach(body: (site: Expr, loop: Loop) => void): void {
    const place = ir.variable(0);
    ir.loopWhile(
      () => place.lt(this.length),
      (loop) => body(this.at(place), loop),
      () => place.increment(),
    );
  }
}
