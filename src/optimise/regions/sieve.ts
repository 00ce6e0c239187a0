/** The sites that meet a condition. The commonest conditions are sets already, and need no test of each site. */
import type { SiteUse } from "../../board/graph.js";
import type { BoolCode } from "../../runtime/code.js";
import type { Register, Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import { prospectsOf } from "./truth-set.js";

const AS_A_SET = "a condition on sites is read as a set";

/** The sites of the board that meet a condition, if its shape shows them without a test of each. */
export function asSet(g: Scope, type: SiteUse, condition: BoolCode, register: Register): Region | undefined {
  const prospects = g.rt.options.optimize && type === g.board.use ? prospectsOf(g, condition, register) : undefined;
  if (!prospects?.exact || !g.rt.fast(AS_A_SET)) return undefined;
  return prospects.sites().intersection(g.regions.run(0, g.board.count(type)));
}

/** Those of some sites at which a condition may hold, and whether it is sure to. It sees each in the `registers`. */
export function sift(
  g: Scope,
  among: Region,
  condition: BoolCode,
  ...registers: Register[]
): { sites: Region; exact: boolean } {
  const count = g.board.count(g.board.use);
  const isSet = !among.only && !among.overflow && among.limit <= g.regions.capacity;
  const prospects = g.rt.options.optimize && isSet ? prospectsOf(g, condition, ...registers) : undefined;
  const exact = prospects?.exact === true && among.limit <= count;
  // A test that is skipped might have drawn a random number.
  if (!prospects || (!prospects.exact && g.rt.has("chance")) || !g.rt.fast(AS_A_SET))
    return { sites: among, exact: false };
  const beyond = g.regions.run(count, Math.max(count, among.limit));
  return { sites: among.intersection(prospects.sites().union(beyond)), exact };
}

/** Those of some sites that meet a condition, which sees each in a register. */
export function sitesMeeting(g: Scope, among: Region, condition: BoolCode, register: Register): Region {
  const { sites, exact } = sift(g, among, condition, register);
  return exact ? sites.settled() : sites.filter((site) => condition(g.with({ [register]: site })));
}
