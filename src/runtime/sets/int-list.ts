/** Ordered lists of whole numbers, repeats allowed. */
import { type Expr, type Int, ir, type Row, Table } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { Regions } from "./regions.js";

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

/** The values that `fill` pushes. The list lasts until the function returns. */
export function buildList(
  rt: Runtime,
  fill: (push: (value: Int) => void) => void,
  capacity = Math.max(1024, 4 * rt.use(Regions).capacity),
): IntList {
  const address = ir.scratch(4 * capacity);
  const length = ir.variable(0);
  fill((value) => {
    rt.failIf(length.ge(capacity), "limit/list", `a list of numbers holds more than ${capacity}`);
    ir.store("i32", address.add(length.shl(2)), value);
    length.increment();
  });
  return listOf(length.within(0, capacity), (place) => ir.load("i32", address.add(ir.int(place).shl(2))));
}

/** A list of the given values. */
export function valuesList(rt: Runtime, values: readonly Expr[]): IntList {
  const fixed = values.flatMap((value) => value.constant ?? []);
  if (fixed.length === values.length) return fixedList(fixed);
  return buildList(
    rt,
    (push) => {
      for (const value of values) push(value);
    },
    values.length,
  );
}
