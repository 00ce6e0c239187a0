/** Lists of whole numbers that are worked out during play. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import { fixedList, type IntList, listOf } from "./int-list.js";
import { Regions } from "./regions.js";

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
