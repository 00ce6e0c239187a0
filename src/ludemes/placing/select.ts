import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Scope, Sink } from "../../runtime/index.js";
import { selectSite } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { choiceLudeme } from "../moves.js";
import { byRole } from "../roles.js";
import { opt } from "../signature.js";
import { atSite } from "./offer.js";

/** Sites off the board count as cells, so they can be selected only as such. */
export function selectable(g: Scope, sites: clause.Sites, type: SiteUse, region = clause.regionOf(g, sites)): Region {
  const limit = type === "Cell" ? g.equipment.allSites : g.board.count(type);
  if (region.limit <= limit) return region;
  return sites.site
    ? g.regions.single(region.only?.below(limit).select(region.only, -1) ?? -1)
    : region.intersection(g.regions.run(0, limit));
}

function levelOf(g: Scope, { level }: clause.From, type: SiteUse, site: Expr): Expr {
  return g.pieces.stacked ? (level?.(g).atLeast(0) ?? g.pieces.at(type, site).topLevel()) : ir.int(0);
}

const ifNamed = (g: Scope, { level }: clause.From, value: Expr) => (level && g.pieces.stacked ? value : undefined);

/** Offers the selection of one site. */
export function offerSite(g: Scope, origin: clause.From, from: Expr, out: Sink): void {
  const { type: fromType = g.board.use } = origin;
  const level = levelOf(g, origin, fromType, from);
  out.add(atSite(fromType, from, level), (move) =>
    move.main(selectSite({ fromType, from, levelFrom: ifNamed(g, origin, level) })),
  );
}

/** Offers a site that meets its condition, alone or paired with each target. */
export function offerSelections(
  g: Scope,
  origin: clause.From,
  target: clause.To | undefined,
  from: Expr,
  out: Sink,
): void {
  const inner = g.with({ from, to: from });
  ir.when(origin.if?.(inner) ?? true, () => {
    if (!target) return offerSite(g, origin, from, out);
    const { type: fromType = g.board.use } = origin;
    const { type: toType = g.board.use } = target;
    const levelFrom = levelOf(g, origin, fromType, from);
    selectable(inner, target, toType).forEach((to) =>
      ir.when(target.if?.(inner.with({ to })) ?? true, () => {
        const ends = { fromType, from, toType, to };
        const levelTo = levelOf(inner, target, toType, to);
        const named = { levelFrom: ifNamed(g, origin, levelFrom), levelTo: ifNamed(g, target, levelTo) };
        out.add({ ...ends, levelFrom, levelTo }, (move) => move.main(selectSite({ ...ends, ...named })));
      }),
    );
  });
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
    const origins = selectable(g, a.from, a.from.type ?? g.board.use);
    if (a.from.region && !a.from.if && !a.to) out.addEach(origins, (site, each) => offerSite(g, a.from, site, each));
    else origins.forEach((site) => offerSelections(g, a.from, a.to, site, out));
  },
});
