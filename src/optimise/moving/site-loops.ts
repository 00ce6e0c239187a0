/** `(forEach Site ...)` over as few sites as possible: those that flank a line, and in a playout only until one has a move. */

import type { Expr } from "../../ir/index.js";
import { offerAtEachSite } from "../../ludemes/index.js";
import type { Scope, Sink } from "../../runtime/index.js";
import { override } from "../fast-path.js";
import { givesAtMostOne } from "../sampling/bounds.js";
import { candidatesOf, offerSome } from "../sampling/candidates.js";
import { strategyOf, withStrategy } from "../sampling/strategy-sink.js";
import { flankingSites } from "./flanks.js";

export const prunedSiteLoop = override(offerAtEachSite, (plain, g, sites, moves, out) => {
  const hopeful = flankingSites(g, moves, "site", "to");
  const isSingle = givesAtMostOne(moves, g.pieces.hasLarge);
  const all = isSingle ? candidatesOf(g, sites, out) : { sites: sites(g) };
  const region = hopeful ? all.sites.intersection(hopeful) : all.sites;
  const sink = hopeful && strategyOf(out).sole === "this" ? withStrategy(out, { eager: true }) : out;
  if (!isSingle) return plain(g, () => region, moves, sink);
  const visit = (outer: Scope, site: Expr, each: Sink) => moves(outer.with({ site, to: site }), each);
  offerSome(g, { ...all, sites: region }, sink, visit);
});
