/** Ordered lists of whole numbers, repeats allowed. */
import { type Expr, type Int, ir, type Row, Table } from "../../ir/index.js";

export interface IntList extends Row {
  /** Its values, if they are known at compile time. */
  readonly fixed?: readonly number[];
}

export function listOf(length: Int, at: (place: Int) => Expr): IntList {
  const count = ir.hold(length);
  return { length: count, at, forEach: (body) => ir.range(0, count, (place, loop) => body(at(place), loop)) };
}

export function fixedList(fixed: readonly number[]): IntList {
  const table = new Table(fixed, 0);
  return { ...listOf(fixed.length, (place) => table.at(place)), fixed };
}

export function includes(list: IntList, value: Int): Expr {
  const wanted = ir.hold(value);
  const { fixed } = list;
  if (fixed && wanted.constant !== undefined) return ir.int(fixed.includes(wanted.constant));
  if (fixed && fixed.length <= 4) return fixed.reduce((found, item) => found.or(wanted.eq(item)), ir.int(0));
  return ir.search(false, (answer) => list.forEach((item) => ir.when(item.eq(wanted), () => answer(true))));
}
