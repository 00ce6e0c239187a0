/** A region as a set of plain numbers, for the rules that count or list it. These also see its overflow. */
import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { buildList } from "./computed-lists.js";
import { fixedList, type IntList, listOf } from "./int-list.js";
import type { Overflow, Region } from "./region.js";

/** Selection sort, which needs no memory and drops repeats. An overflow is nearly always empty. */
function ascending(overflow: Overflow, body: (number: Expr) => void): void {
  const last = ir.variable(-1);
  ir.loop((loop) => {
    const next = ir.variable(-1);
    overflow((number) => ir.when(number.gt(last).and(next.lt(0).or(number.lt(next))), () => next.set(number)));
    ir.when(next.lt(0), loop.break);
    last.set(next);
    body(ir.hold(next));
  });
}

export function countNumbers(region: Region): Expr {
  if (region.fixed || !region.overflow) return region.count();
  const count = ir.variable(region.count());
  ascending(region.overflow, () => count.increment());
  return ir.hold(count);
}

/** Lowest first. */
export function numbersOf(rt: Runtime, region: Region): IntList {
  const { fixed, overflow } = region;
  if (fixed) return fixedList(fixed);
  const low = region.settled();
  const length = low.count();
  if (!overflow) return { length, at: (place) => low.nth(place), forEach: (body) => low.forEach(body) };
  const high = buildList(rt, (push) => ascending(overflow, push));
  return listOf(length.add(high.length), (place) =>
    ir.choose(
      length.gt(place),
      () => low.nth(place),
      () => high.at(ir.int(place).sub(length)),
    ),
  );
}
