/** Sites that each give one move if they pass a test. A playout tests as few of them as it can. */

import { type Expr, ir } from "../../ir/index.js";
import { sift } from "../../optimise/regions/sieve.js";
import { mayEnter, REJECTION_SAMPLING, RejectionSampler } from "../../optimise/sampling/rejection.js";
import { strategyOf } from "../../optimise/sampling/strategy-sink.js";
import type { BoolCode, RegionCode } from "../../runtime/code.js";
import type { Sink } from "../../runtime/moves/sink.js";
import { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { useOf } from "../code.js";
import { argsOf } from "../reading.js";

/** A smaller condition is quicker to test at every site, without a branch. */
const SMALL_CONDITION = 5;

export interface Candidates {
  readonly sites: Region;
  /** What is still to be asked of each. */
  readonly test?: (g: Scope, site: Expr) => Expr;
}

/** The sites of a region. If that is `(forEach ... if:)` with a costly condition, the test can wait. */
export function candidatesOf(g: Scope, region: RegionCode, out: Sink): Candidates {
  const a = argsOf<{ sites?: RegionCode; if?: BoolCode; of?: RegionCode }>(region, "forEach");
  const [all, condition] = [a?.sites, a?.if];
  const wantsFew = (strategyOf(out).sampled || out.search) && g.rt.options.optimize && !g.rt.has("chance");
  const isCostly = (useOf(condition)?.size ?? 0) > SMALL_CONDITION;
  if (!all || !condition || !wantsFew || !isCostly || !g.rt.fast("a region's condition is tested only where needed"))
    return { sites: region(g) };
  const { sites, exact } = sift(g, all(g), condition, "site");
  return { sites, test: exact ? undefined : (inner, site) => condition(inner.with({ site })) };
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
  const lottery = g.use(RejectionSampler);
  // The lottery gives each site as `(from)`, which the rule itself must find unbound.
  const entrant =
    strategyOf(out).sole !== "this" &&
    isSet &&
    mayEnter(g, out) &&
    lottery.proposalOf((given, sink) => attempt(Scope.routine(g.rt), given.from, sink), out, "origins");
  if (!entrant || !REJECTION_SAMPLING.take(g.rt)) inTurn();
  else ir.when(lottery.open, () => lottery.enter(entrant, 1, (add) => add(sites)), inTurn);
}
