/** Lines in a game with stacks. */
import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/scope.js";
import { KEPT_LEVELS, LevelBits } from "../../runtime/shapes/level-bits.js";
import { Lines } from "../../runtime/shapes/lines.js";
import { valueOr } from "./arguments.js";
import { type Answer, type Kinds, kindsOf, type Line } from "./line-query.js";

const LONGEST_RUN = 8;

/** What the two searches of a game with stacks have in common. */
interface Stacks {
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

/** Whether a line at least this long runs through the piece at a level. Each slope is tested at all levels at once. */
function runsByLevel(g: Scope, type: SiteUse, { lines, pivot }: Stacks, kind: Expr, level: Expr, length: number): Expr {
  const bits = g.use(LevelBits);
  const own = bits.of(kind, g.pieces.at(type, pivot).slot);
  let column = own;
  for (let below = 1; below < length; below++) column = column.and(own.shl(below));
  const found = ir.variable(column);
  lines.forEach(pivot, (line) => {
    const arms = [0, 1].map((side) => lines.nearest(g, line, side, length - 1).map((slot) => bits.of(kind, slot)));
    for (const slope of [-1, 0, 1]) {
      // Item n of each list says at which levels the first n sites of that arm are filled.
      const [ahead, behind] = arms.map((arm, side) => {
        const filled = [ir.int(-1)];
        for (const [i, levels] of arm.entries()) {
          const rise = (side ? -slope : slope) * (i + 1);
          filled.push(ir.pin(filled[i].and(rise < 0 ? levels.shl(-rise) : levels.shrU(rise))));
        }
        return filled;
      });
      found.set(ahead.reduce((all, some, n) => all.or(some.and(behind[length - 1 - n])), ir.hold(found)));
    }
  });
  return found.bit(level);
}

/** Stacks make a third dimension: a line through the top piece may run down its stack, level, or at a slope. */
function lineByLevel(g: Scope, a: Line, stacks: Stacks): void {
  const { lines, pivot, kinds, length, exact, answer } = stacks;
  const matches = (site: Expr, level: Expr) => {
    const place = g.pieces.at(a.type, site);
    return ir.all(level.below(place.height()), () => kinds.has(place.what(level)));
  };
  const top = g.pieces.at(a.type, pivot).height().sub(1);
  ir.when(top.lt(0), () => answer(false));
  const long = length.constant ?? 0;
  const isPlain = !a.who && !a.what && !a.whats && exact.constant === 0 && long >= 2 && long <= LONGEST_RUN;
  if (isPlain && g.rt.fast("the levels of each stack are kept as bits"))
    ir.when(top.le(KEPT_LEVELS - long), () =>
      answer(runsByLevel(g, a.type, stacks, g.pieces.at(a.type, pivot).what(top), top, long)),
    );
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
}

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
