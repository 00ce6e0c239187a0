/** Lines in a game with stacks. */
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { Lines, overridable } from "../../runtime/index.js";
import { valueOr } from "./arguments.js";
import { type Answer, type Kinds, kindsOf, type Line } from "./line-query.js";

/** What the two searches of a game with stacks have in common. */
export interface Stacks {
  readonly lines: Lines;
  readonly pivot: Expr;
  readonly kinds: Kinds;
  readonly length: Expr;
  readonly exact: Expr;
  readonly answer: Answer;
}

/** Each stack counts once, by its top piece or by any of its pieces. */
function lineOfStacks(g: Scope, a: Line, { lines, pivot, kinds, length, exact, answer }: Stacks): void {
  const topOnly = valueOr(g, a.top, false);
  const matches = (site: Expr) => {
    const place = g.pieces.at(a.type, site);
    const anyLevel = () =>
      ir.search(false, (found) =>
        ir.range(0, place.height(), (level) => ir.when(kinds.has(place.what(level)), () => found(true))),
      );
    return ir.choose(topOnly, () => kinds.has(place.what()), anyLevel);
  };
  ir.unless(matches(pivot), () => answer(false));
  lines.forEach(pivot, (line) => {
    const count = ir.variable(1);
    const settle = () => ir.when(count.eq(length), () => answer(true));
    ir.range(0, 2, (side) =>
      lines.walk(line, side, (site, arm) => {
        ir.unless(
          ir.all(matches(site), () => a.if?.(g.with({ to: site }))),
          arm.break,
        );
        count.increment();
        ir.unless(exact, settle);
      }),
    );
    settle();
  });
}

/** Stacks make a third dimension: a line through the top piece may run down its stack, level, or at a slope. */
export const lineByLevel = overridable((g: Scope, a: Line, stacks: Stacks): void => {
  const { lines, pivot, kinds, length, exact, answer } = stacks;
  const matches = (site: Expr, level: Expr) => {
    const place = g.pieces.at(a.type, site);
    return ir.all(level.below(place.height()), () => kinds.has(place.what(level)));
  };
  const top = g.pieces.at(a.type, pivot).height().sub(1);
  ir.when(top.lt(0), () => answer(false));
  const column = ir.variable(1);
  ir.loopWhile(
    () => ir.all(column.lt(length), () => matches(pivot, top.sub(column))),
    () => column.increment(),
  );
  ir.when(column.eq(length), () => answer(true));

  const own = matches(pivot, top);
  lines.forEach(pivot, (line) =>
    ir.range(-1, 2, (slope) => {
      const count = ir.variable(own);
      const ahead = ir.variable(0);
      ir.range(own.not(), 2, (side) => {
        const level = ir.variable(top);
        lines.walk(line, side, (site, arm) => {
          level.increment(side.select(slope.negate(), slope));
          ir.unless(matches(site, ir.hold(level)), arm.break);
          count.increment();
          ir.when(exact.not().and(count.eq(length)), () => answer(true));
        });
        ir.unless(side, () => ahead.set(count));
      });
      // Of an exact line that falls ahead, Ludii measures only that arm.
      ir.when(slope.lt(0).select(ahead, count).eq(length), () => answer(true));
    }),
  );
});

export function isStackedLine(g: Scope, a: Line, site: Expr): Expr {
  return ir.search(false, (answer) => {
    ir.when(site.lt(0), () => answer(false));
    const kinds = kindsOf(g, a, g.pieces.at(a.type, site).what());
    const length = ir.hold(a.length(g));
    ir.when(length.eq(1), () => answer(true));
    ir.unless(g.board.contains(a.type, site), () => answer(false));
    const lines = Lines.of(g, a.type, a.direction, length.min >= 2 ? length.constant : undefined);
    const pivot = site.within(0, g.board.count(a.type) - 1);
    const stacks = { lines, pivot, kinds, length, exact: valueOr(g, a.exact, false), answer };
    ir.when(
      valueOr(g, a.byLevel, false),
      () => lineByLevel(g, a, stacks),
      () => lineOfStacks(g, a, stacks),
    );
  });
}
