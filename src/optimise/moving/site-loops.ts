/** `(forEach Site ...)` over as few sites as possible: those that flank a line or meet its condition, and in a playout only until one has a move. */

import type { Expr } from "../../ir/index.js";
import { argsOf, ifMoves, offerAtEachSite } from "../../ludemes/index.js";
import type { MovesCode, Region, Scope, Sink } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { sift } from "../regions/sieve.js";
import { givesAtMostOne } from "../sampling/bounds.js";
import { candidatesOf, offerSome } from "../sampling/candidates.js";
import { strategyOf, withStrategy } from "../sampling/strategy-sink.js";
import { flankingSites } from "./flanks.js";

/** So few sites are as quickly tested one by one. */
const FEW_SITES = 64;

/** Those of some sites at which a rule of the form `(if ...)`, with nothing else to offer, may have moves. */
function meetingGuard(g: Scope, sites: Region, moves: MovesCode): Region {
  const { condition, no } = argsOf(moves, ifMoves) ?? {};
  return condition && !no && sites.limit > FEW_SITES ? sift(g, sites, condition, "site", "to").sites : sites;
}

export const prunedSiteLoop = override(offerAtEachSite, (plain, g, sites, moves, out) => {
  const hopeful = flankingSites(g, moves, "site", "to");
  const isSingle = givesAtMostOne(moves, g.pieces.hasLarge);
  const all = isSingle ? candidatesOf(g, sites, out) : { sites: sites(g) };
  const region = meetingGuard(g, hopeful ? all.sites.intersection(hopeful) : all.sites, moves);
  const sink = hopeful && strategyOf(out).sole === "this" ? withStrategy(out, { eager: true }) : out;
  if (!isSingle) return plain(g, () => region, moves, sink);
  const visit = (outer: Scope, site: Expr, each: Sink) => moves(outer.with({ site, to: site }), each);
  offerSome(g, { ...all, sites: region }, sink, visit);
});
