/**
 * Facets: what a declaration can say of its meaning besides how to evaluate it. Each must agree with `lower`. Only
 * the optimiser reads them, so a plain build is the reference against which they are tested.
 */
import type { Expr } from "../ir/index.js";
import type { RegionCode, Register, Scope } from "../runtime/index.js";
import type { Args, Params } from "./signature.js";
import type { FreeSite, Preimage, TruthSet } from "./truth-sets.js";

/** Whether a number is a site of a set. */
export type Contains = (region: RegionCode, site: Expr) => Expr;

export interface Facets<P extends Params> {
  /** Of a number: the register that it is, if it reads nothing else. */
  register?(args: Args<P>): Register | undefined;
  /** Of a condition: the sites at which it holds. Undefined if it could hold anywhere. */
  truthSet?(g: Scope, args: Args<P>, free: FreeSite): TruthSet | undefined;
  /** Of a number: the sites at which it has a given value. */
  preimage?(g: Scope, args: Args<P>, free: FreeSite): Preimage | undefined;
  /** Of a set: its indicator function, for any one number. `contains` asks the same of the sets within it. */
  contains?(g: Scope, args: Args<P>, site: Expr, contains: Contains): Expr;
}
