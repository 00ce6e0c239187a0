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
  fill: (push: (value: Int) => void, sofar: () => IntList) => void,
  capacity = Math.max(1024, 4 * rt.use(Regions).capacity),
): IntList {
  const address = ir.scratch(4 * capacity);
  const length = ir.variable(0);
  const sofar = () => listOf(length.within(0, capacity), (place) => ir.load("i32", address.add(ir.int(place).shl(2))));
  fill((value) => {
    rt.failIf(length.ge(capacity), "limit/list", `a list of numbers holds more than ${capacity}`);
    ir.store("i32", address.add(length.shl(2)), value);
    length.increment();
  }, sofar);
  return sofar();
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

/** The places of the one bits of a mask, such as the numbers of some players. */
export function maskList(rt: Runtime, mask: Expr): IntList {
  const bits = ir.hold(mask);
  const known = bits.constant;
  if (known !== undefined) return fixedList([...new Array(32).keys()].filter((place) => (known >> place) & 1));
  return {
    length: bits.popcount(),
    at: (place) => rt.use(Regions).nthBit(bits.wide(), place),
    forEach: (body) => ir.eachBit(bits, body),
  };
}

export function includes(list: IntList, value: Int): Expr {
  const wanted = ir.hold(value);
  const { fixed } = list;
  if (fixed && wanted.constant !== undefined) return ir.int(fixed.includes(wanted.constant));
  if (fixed && fixed.length <= 4) return fixed.reduce((found, item) => found.or(wanted.eq(item)), ir.int(0));
  return ir.search(false, (answer) => list.forEach((item) => ir.when(item.eq(wanted), () => answer(true))));
}
