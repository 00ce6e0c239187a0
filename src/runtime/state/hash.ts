import { type Expr, ir } from "../../ir/index.js";
import type { Runtime } from "../runtime.js";
import type { FieldRole } from "./layout.js";

/** A hash of the state from one role on. Words of zeros add nothing, so unused levels of stacks make no difference. */
export function hashFrom(rt: Runtime, role: FieldRole): Expr {
  const words = () => rt.layout.liveBytes(rt.has("stacks"), role).shrU(3);
  return ir.call(rt.func(`hash from ${role}`, { result: "i64" }, () => hashOfWords(rt.layout.start(role), words())));
}

export function hashOfWords(start: Expr, words: Expr): Expr {
  const [sum, factor] = [ir.variable(ir.i64(0)), ir.variable(ir.i64(0x9e3779b97f4a7c15n))];
  ir.range(0, words, (index) => {
    const word = ir.load("i64", start.add(index.shl(3)));
    const spread = ir.pin(word.xor(word.shrU(31)).mul(factor));
    const mixed = ir.pin(spread.xor(spread.shrU(32)).mul(ir.i64(0xbf58476d1ce4e5b9n)));
    sum.increment(mixed.xor(mixed.shrU(29)));
    factor.increment(ir.i64(0xd1342543de82ef96n));
  });
  return ir.hold(sum);
}
