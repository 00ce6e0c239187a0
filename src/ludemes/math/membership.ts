/** Asking whether one site is in a set, which often needs far less work than finding the whole set. */
import { type Expr, type Int, ir } from "../../ir/index.js";
import type { RegionCode } from "../../runtime/code.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { type CodeDescription, ludeme, useOf } from "../code.js";
import type { Ludeme } from "../declaration.js";
import type { Args, Params } from "../signature.js";
import * as t from "../types.js";

type Test<P extends Params> = (g: Scope, args: Args<P>, site: Expr) => Expr;

/** A set that is made of more ludemes than this is found whole, by code that its uses share. */
const LARGEST_INLINED = 60;

const tests = new WeakMap<Ludeme, Test<Params>>();

/** Declares a set of sites together with a direct test of any one number, which must agree with it. */
export function decidesMembership<const P extends Params>(
  spec: Omit<CodeDescription<P, Region, []>, "returns">,
  test: Test<P>,
): Ludeme {
  const declared = ludeme({ ...spec, returns: t.region });
  tests.set(declared, test as Test<Params>);
  return declared;
}

/** Whether a number is a site of a set. */
export function holds(g: Scope, region: RegionCode, site: Int): Expr {
  const place = ir.hold(site);
  const use = useOf(region);
  const test = use && use.size <= LARGEST_INLINED ? tests.get(use.ludeme) : undefined;
  return use && test && g.rt.fast("a site is tested without finding the whole set")
    ? test(g, use.args, place)
    : region(g).includes(place);
}
