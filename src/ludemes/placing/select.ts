import type { SiteUse } from "../../board/graph.js";
import { type Expr, ir } from "../../ir/index.js";
import { chosenHoles } from "../../optimise/sowing/holes.js";
import { selectSite } from "../../runtime/actions/pieces.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import type { Region } from "../../runtime/sets/region.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { byRole } from "../roles.js";
import { opt } from "../signature.js";
import { SOWING } from "../sowing/feature.js";
import { candidatesOf, offerSome } from "./candidates.js";
import { atSite } from "./offer.js";

/** Sites off the board count as cells, so they can be selected only as such. */
function selectable(g: Scope, sites: clause.Sites, type: SiteUse, region = clause.regionOf(g, sites)): Region {
  const limit = type === "Cell" ? g.equipment.allSites : g.board.count(type);
  if (region.limit <= limit) return region;
  return sites.site
    ? g.regions.single(region.only?.below(limit).select(region.only, -1) ?? -1)
    : region.intersection(g.regions.run(0, limit));
}

function levelOf(g: Scope, { level }: clause.From, type: SiteUse, site: Expr): Expr {
  return g.pieces.stacked ? (level?.(g).atLeast(0) ?? g.pieces.at(type, site).topLevel()) : ir.int(0);
}

export const select = choiceLudeme({
  name: "select",
  doc: "Picks a site, or a pair of sites, and changes nothing. A `then` finds them as `(last From)` and `(last To)`.",
  params: { from: clause.from, to: opt(clause.to), mover: opt(byRole) },
  maker: (a) => a.mover,
  concepts: ["Selection"],
  examples: [{ lud: "(select (from 5) (then (set Score P1 3)))", shows: "(score P1)", gives: "3" }],
  choice: {
    name: "move Select",
    examples: [{ lud: "(move Select (from 0) (to (sites {1 5})))", gives: "A1>B1 A1>B2" }],
  },
  lower(g, a, out) {
    const { type: fromType = g.board.use } = a.from;
    const { to: targets } = a;
    const all = a.from.region && !targets && !g.rt.has(SOWING) ? candidatesOf(g, a.from.region, out) : undefined;
    const origins = selectable(g, a.from, fromType, all?.sites);
    const scopeOf = (from: Expr, outer = g) => outer.with({ from, to: from });
    const ifNamed = ({ level }: clause.From, value: Expr) => (level && g.pieces.stacked ? value : undefined);
    const offerOne = (from: Expr, sink: Sink, outer = g) => {
      const level = levelOf(outer, a.from, fromType, from);
      sink.add(atSite(fromType, from, level), (move) =>
        move.main(selectSite({ fromType, from, levelFrom: ifNamed(a.from, level) })),
      );
    };
    const offerFrom = (outer: Scope, from: Expr, sink: Sink) => {
      const origin = scopeOf(from, outer);
      ir.when(a.from.if?.(origin) ?? true, () => {
        if (!targets) return offerOne(from, sink, outer);
        const levelFrom = levelOf(outer, a.from, fromType, from);
        const { type: toType = g.board.use } = targets;
        selectable(origin, targets, toType).forEach((to) =>
          ir.when(targets.if?.(origin.with({ to })) ?? true, () => {
            const ends = { fromType, from, toType, to };
            const levelTo = levelOf(origin, targets, toType, to);
            const named = { levelFrom: ifNamed(a.from, levelFrom), levelTo: ifNamed(targets, levelTo) };
            sink.add({ ...ends, levelFrom, levelTo }, (move) => move.main(selectSite({ ...ends, ...named })));
          }),
        );
      });
    };
    const holes = !targets && a.from.region && a.from.if && chosenHoles(g, origins, a.from.if, scopeOf, out);
    if (targets || !a.from.region) origins.forEach((from) => offerFrom(g, from, out));
    else if (holes) out.addEach(holes, offerOne);
    else if (a.from.if || all?.test) offerSome(g, { sites: origins, test: all?.test }, out, offerFrom);
    else out.addEach(origins, offerOne);
  },
});
