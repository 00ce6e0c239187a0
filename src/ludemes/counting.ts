/** Counts that can stop early when the rules only compare them with a fixed number. */
import { type Expr, ir } from "../ir/index.js";
import type { IntCode } from "../runtime/code.js";
import type { Scope } from "../runtime/scope.js";
import { ludeme, useOf } from "./code.js";
import type { Description, Ludeme } from "./declaration.js";
import type { Args, Params } from "./signature.js";
import * as t from "./types.js";

/** Once the count has reached `enough`, any result from there up will do. */
type Count<P extends Params> = (g: Scope, args: Args<P>, enough?: number) => Expr;

const counts = new WeakMap<Ludeme, Count<Params>>();

export function countingLudeme<const P extends Params>(
  spec: Description<P> & { readonly count: NoInfer<Count<P>> },
): Ludeme {
  const count = spec.count as Count<Params>;
  const declared = ludeme({ ...(spec as Description<Params>), returns: t.int, lower: (g, args) => count(g, args) });
  counts.set(declared, count);
  return declared;
}

/** A number that compares with `other` as the value of `code` does. */
export function comparable(g: Scope, code: IntCode, other: IntCode): Expr {
  const use = useOf(code);
  const count = use && counts.get(use.ludeme);
  const bound = count && t.constantOf(g, other);
  if (!use || !count || bound === undefined || !g.rt.fast("counting stops once a comparison is settled"))
    return ir.hold(code(g));
  return ir.hold(count(g, use.args, Math.max(bound, 0) + 1));
}
