/** What a move captures, for the rules that keep the moves that capture most. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Place, Runtime } from "../../runtime/index.js";
import {
  Actions,
  LATE_REMOVALS,
  MoveRecord,
  Pieces,
  Removals,
  runAsLast,
  Streams,
  trial,
} from "../../runtime/index.js";

interface Removal {
  readonly place: Place;
  readonly isLate: Expr;
  /** The level that the rule names, or -1. */
  readonly named: Expr;
  /** The level of the piece that goes, in the position before the move. It may be one that the stack lacks. */
  readonly level: Expr;
}

/** Notes where Ludii would weigh captures otherwise. `isByMove` tells (max Captures ...) from (max Moves ...). */
export function noteMiscount(rt: Runtime, byValue: boolean, isByMove: boolean): void {
  if (byValue && rt.use(Pieces).stacked)
    rt.followsBug(
      "quirk/capture-value",
      "in Ludii each piece taken from a stack has the value of its top or its bottom",
    );
  if (isByMove && rt.has(LATE_REMOVALS))
    rt.followsBug("quirk/capture-twice", "in Ludii a move that ends the turn counts its captures at:EndOfTurn twice");
}

/** The removals among the logged actions from `start` to `end`. */
function forEachRemoval(rt: Runtime, start: Expr, end: Expr, body: (removal: Removal) => void): void {
  const actions = rt.use(Actions);
  const pieces = rt.use(Pieces);
  const removals = (until: Expr, visit: (item: Expr, site: Expr) => void) =>
    actions.forEachItem(start, until, (item) =>
      ir.when(actions.is(item, "remove"), () => visit(item, ir.pin(actions.operand(item, "site", "to")))),
    );
  removals(end, (item, site) => {
    const place = pieces.at(undefined, site);
    const isLate = rt.has(LATE_REMOVALS)
      ? actions.fact("lateness", item, ({ operands }) => Number(operands.later === true))
      : ir.int(0);
    const earlier = ir.variable(0);
    if (pieces.stacked || rt.options.asLudii) removals(item, (_, other) => earlier.increment(other.eq(site)));
    const named = pieces.stacked ? actions.operand(item, "level") : ir.int(-1);
    const atOnce = named.ge(0).select(named.add(earlier), place.topLevel().sub(earlier));
    const level = ir.choose(
      isLate,
      () => rt.use(Removals).dueAt(site).add(earlier),
      () => atOnce,
    );
    body({ place, isLate, named, level });
  });
}

/**
 * How many pieces a move and its consequences remove, or the sum of their values. Ludii reads each value from the top of
 * the stack or, for the move that `opens` a chain, from the bottom; and counts once more what goes as the turn ends.
 */
export function captures(rt: Runtime, move: MoveRecord, withValue: Expr, opens: Int = 0): Expr {
  const { top, spare } = rt.use(Streams);
  const { stacked } = rt.use(Pieces);
  const func = rt.func("captures", { params: 3, result: "i32" }, (address, byValue, isFirst) =>
    ir.withValue(top, top, () => {
      const made = ir.hold(top);
      const isCleared = ir.variable(0);
      const countsTwice = rt.options.asLudii && rt.has(LATE_REMOVALS);
      trial(rt, () => {
        const log = ir.hold(spare);
        const record = new MoveRecord(address);
        runAsLast(rt, record, record.end, true);
        rt.use(Streams).append(log, spare);
        if (countsTwice) isCleared.set(rt.use(Removals).length().not());
      });

      const total = ir.variable(0);
      const count = (place: Place, level: Expr) => {
        const read = rt.options.asLudii ? isFirst.select(level, place.topLevel()) : level;
        const value = () => place.get("value", stacked ? read : undefined);
        total.increment(ir.choose(byValue, value, () => 1));
      };
      const recount = (place: Place, level: Expr) =>
        ir.when(isCleared.and(level.lt(stacked ? place.height() : 1)), () => count(place, level));
      forEachRemoval(rt, made, top, ({ place, isLate, named, level }) => {
        count(place, rt.options.asLudii ? named.atLeast(0) : level);
        if (countsTwice) ir.when(isLate, () => recount(place, level));
      });
      if (countsTwice) {
        const removals = rt.use(Removals);
        removals
          .sites()
          .forEach((site) =>
            ir.range(0, removals.dueAt(site), (level) => recount(rt.use(Pieces).at(undefined, site), level)),
          );
      }
      return total;
    }),
  );
  return ir.call(func, move.address, withValue, opens);
}
