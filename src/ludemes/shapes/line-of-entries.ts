/** Lines in a deduction puzzle. */
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { Entries, Lines } from "../../runtime/index.js";
import { siteOrLast, valueOr } from "./arguments.js";
import type { Line } from "./line-query.js";

/** A line of like values, 0 among them. It stops at an open site, and the search stops at the first unfit pivot. */
export function isLineOfEntries(g: Scope, a: Line): Expr {
  const entries = g.use(Entries);
  const { type } = a;
  const named = (a.whats ?? (a.what ? [a.what] : [])).map((what) => ir.hold(what(g)));
  const isNamed = (value: Expr) => ir.any(...named.map((what) => what.eq(value)));
  const [length, exact, contiguous] = [
    ir.hold(a.length(g)),
    valueOr(g, a.exact, false),
    valueOr(g, a.contiguous, true),
  ];
  const lines = Lines.of(g, type, a.direction);
  const pivots =
    a.throughAny?.(g).filter((site) => named.length === 0 || isNamed(entries.valueAt(type, site))) ??
    g.regions.single(siteOrLast(g, a.through));
  return ir.search(false, (answer) =>
    pivots.forEach((pivot) => {
      const fits = (to: Expr) => {
        const value = entries.valueAt(type, to);
        return ir.all(named.length > 0 ? isNamed(value) : value.eq(entries.valueAt(type, pivot)), () =>
          a.if?.(g.with({ to })),
        );
      };
      ir.unless(
        ir.all(entries.isSet(type, pivot), () => fits(pivot)),
        () => answer(false),
      );
      lines.forEach(pivot, (line) => {
        const count = ir.variable(1);
        ir.range(0, 2, (side) =>
          lines.walk(line, side, (site, arm) => {
            ir.unless(entries.isSet(type, site), arm.break);
            ir.unless(fits(site), () => ir.when(contiguous, arm.break, arm.continue));
            count.increment();
            ir.when(exact.not().and(count.eq(length)), () => answer(true));
          }),
        );
        ir.when(count.eq(length), () => answer(true));
      });
    }),
  );
}
