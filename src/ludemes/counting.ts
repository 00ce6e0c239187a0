/** Counts that can stop early. */
import type { Expr } from "../ir/index.js";
import type { IntCode, Scope } from "../runtime/index.js";
import { type Overridable, overridable } from "../runtime/index.js";
import { type CodeDeclaration, ludeme, useOf } from "./code.js";
import type { Description, Ludeme } from "./declaration.js";
import type { Args, Params } from "./signature.js";
import * as t from "./types.js";

/** Once the count has reached `enough`, any result from there up will do. */
type Count<P extends Params> = (g: Scope, args: Args<P>, enough?: number) => Expr;

export interface CountDeclaration<P extends Params> extends CodeDeclaration<P, Expr, []> {
  /** Its meaning, which a fast path may override. */
  readonly count: Overridable<Scope, [args: Args<P>, enough?: number], Expr>;
}

const counts = new WeakMap<Ludeme, Count<Params>>();

export function countingLudeme<const P extends Params>(
  spec: Description<P> & { readonly count: NoInfer<Count<P>> },
): CountDeclaration<P> {
  const count = overridable(spec.count);
  const declared = ludeme<P, Expr, []>({ ...spec, returns: t.int, lower: (g, args) => count(g, args) });
  counts.set(declared, count as Count<Params>);
  return Object.assign(declared, { count });
}

/** If some code is such a count, what builds it so that it may stop at `enough`. */
export function boundedCountOf(code: IntCode): ((g: Scope, enough: number) => Expr) | undefined {
  const use = useOf(code);
  const count = use && counts.get(use.ludeme);
  return count && ((g, enough) => count(g, use.args, enough));
}
