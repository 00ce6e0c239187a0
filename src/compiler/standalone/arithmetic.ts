import { type Expr, ir } from "../../ir/index.js";
import type { Arithmetic } from "../../manifest/index.js";

/** A rule may use a result twice, and an expression is a tree, so each is worked out once into a local. */
const once = (value: Expr) => (value.constant === undefined ? ir.pin(value) : value);

/** Turns a rule that is shared with the host into code. */
export const ON_IR: Arithmetic<Expr> = {
  add: (a, b) => once(a.add(b)),
  mul: (a, b) => once(a.mul(b)),
  rem: (a, b) => once(a.rem(b)),
  and: (a, b) => once(a.and(b)),
  or: (a, b) => once(a.or(b)),
  xor: (a, b) => once(a.xor(b)),
  shrU: (a, b) => once(a.shrU(b)),
  eq: (a, b) => once(a.eq(b)),
  select: (test, yes, no) => once(test.select(yes, no)),
};
