/** Lazy filtering: of sites that each give one move if they pass a test, a playout tests as few as it can. */

import { type Expr, ir } from "../../ir/index.js";
import { argsOf, sitesWhere, useOf } from "../../ludemes/index.js";
import type { Region, RegionCode, Sink } from "../../runtime/index.js";
import { CHANCE_IN_PLAY, Scope } from "../../runtime/index.js";
import { FastPath } from "../fast-path.js";
import { sift } from "../regions/sieve.js";
import { mayEnter, REJECTION_SAMPLING, RejectionSampler } from "./rejection.js";
import { strategyOf } from "./strategy-sink.js";

export const LAZY_CONDITION = new FastPath("a region's condition is tested only where needed");

/** A smaller condition is quicker to test at every site, without a branch. */
export const SMALL_CONDITION = 5;

export interface Candidates {
  readonly sites: Region;
  /** What is still to be asked of each. */
  readonly test?: (g: Scope, site: Expr) => Expr;
}

/** Whether a region is `(forEach ... if:)` with a costly condition. */
export function isCostlyFilter(region: RegionCode | undefined): boolean {
  return (useOf(argsOf(region, sitesWhere)?.if)?.size ?? 0) > SMALL_CONDITION;
}

/** The sites of a region. If that is such a filter, the test can wait. */
export function candidatesOf(g: Scope, region: RegionCode, out: Sink): Candidates {
  const a = argsOf(region, sitesWhere);
  const wantsFew = (strategyOf(out).sampled || out.search) && !g.rt.has(CHANCE_IN_PLAY);
  if (!a || !wantsFew || !isCostlyFilter(region)) return { sites: region(g) };
  LAZY_CONDITION.take(g.rt);
  const { sites, exact } = sift(g, a.sites(g), a.if, "site");
  return { sites, test: exact ? undefined : (inner, site) => a.if(inner.with({ site })) };
}

/** Runs `offer`, which gives at most one move and takes all that it needs from its scope, for the sites that pass. */
export function offerSome(
  g: Scope,
  { sites, test }: Candidates,
  out: Sink,
  offer: (g: Scope, site: Expr, out: Sink) => void,
): void {
  const attempt = (inner: Scope, site: Expr, sink: Sink) =>
    ir.when(test?.(inner, site) ?? true, () => offer(inner, site, sink));
  const inTurn = () => out.addSome(sites, (site) => attempt(g, site, out));
  const isSet = !sites.only && (sites.fixed?.length ?? 2) > 1 && sites.limit <= g.equipment.allSites;
  const sampler = g.use(RejectionSampler);
  // The sampler gives each site as `(from)`, which the rule itself must find unbound.
  const proposal =
    strategyOf(out).sole !== "this" &&
    isSet &&
    mayEnter(g, out) &&
    sampler.proposalOf((given, sink) => attempt(Scope.routine(g.rt), given.from, sink), out, "origins");
  if (!proposal) return inTurn();
  REJECTION_SAMPLING.take(g.rt);
  ir.when(sampler.open, () => sampler.enter(proposal, 1, (add) => add(sites)), inTurn);
}
