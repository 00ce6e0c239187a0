/** The group around one site. */

import { type Bool, type Expr, ir } from "../../ir/index.js";
import type { BoolCode, Region, Scope } from "../../runtime/index.js";
import { flood, isStepVisible, Links, overridable } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { countingLudeme } from "../counting.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { directions, discs, namedBool, namedInt, siteOrLast, type, valueOr } from "./arguments.js";

/** The site itself if it meets the condition, which then sees the outer `(from)`; else -1. */
const admitted = (g: Scope, seed: Expr, condition?: BoolCode): Expr =>
  condition ? condition(g.with({ to: seed })).select(seed, -1) : seed;

/** Who may join the group of `seed`: whatever meets the condition, or without one whatever holds the same. */
function membership({ g, type }: Links, seed: Expr, condition?: BoolCode): (site: Expr) => Bool {
  if (condition) return (site) => condition(g.with({ from: seed, to: site }));
  const piece = g.pieces.at(type, seed).what();
  return (site) => g.pieces.at(type, site).what().eq(piece);
}

/** The group of `seed`. Where `seenOnly` holds, only links that show from above join. */
export const groupAt = overridable(
  (links: Links, seed: Expr, condition: BoolCode | undefined, seenOnly: Expr): Region => {
    const { g, type } = links;
    const belongs = membership(links, seed, condition);
    const isSeen = (member: Expr, site: Expr) => ir.any(seenOnly.not(), () => isStepVisible(g, type, member, site));
    const joins = (site: Expr, member: Expr) => ir.all(belongs(site), () => isSeen(member, site));
    return flood(links, admitted(g, seed, condition), joins).region;
  },
);

export const sitesGroup = ludeme({
  name: "sites Group",
  returns: t.region,
  doc: "The group `at` a site, or all the groups that start `from` a region. Members hold the same piece, or meet `if` as `(to)`. With `isVisible`, only links that show from above count.",
  params: { type, at: namedInt, from: opt(named(t.region)), directions, if: namedBool, isVisible: namedBool },
  exactlyOne: [["at", "from"]],
  concepts: ["Group"],
  examples: [{ lud: "(sites Group at:0)", given: discs("0 5 3", "1"), gives: "{0 5}" }],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const seenOnly = valueOr(g, a.isVisible, false);
    const groupOf = (seed: Expr) => groupAt(links, seed, a.if, seenOnly);
    if (a.at) return groupOf(ir.hold(a.at(g)));
    const seeds = regionOf(g, { region: a.from });
    return g.regions.build((all) => seeds.forEach((seed) => all.addAll(groupOf(seed))), links.count);
  },
});

export const sizeGroup = countingLudeme({
  name: "size Group",
  doc: "How many sites the group `at` a site has. Members hold the same piece, or meet `if` as `(to)`.",
  params: { type, at: named(t.int), directions, if: namedBool },
  concepts: ["Group"],
  examples: [{ lud: "(size Group at:0 Orthogonal)", given: discs("0 1 6"), gives: "2" }],
  count(g, a, enough) {
    const links = new Links(g, a.type, a.directions);
    const seed = ir.hold(a.at(g));
    return flood(links, admitted(g, seed, a.if), membership(links, seed, a.if), enough).size;
  },
});

export const countLiberties = countingLudeme({
  name: "count Liberties",
  doc: "How many empty sites touch the group `at` a site, by default the end of the last move. Members hold the same piece and meet `if` as `(to)`.",
  params: { type, at: namedInt, directions, if: namedBool },
  concepts: ["Group"],
  examples: [{ lud: "(count Liberties at:0 Orthogonal)", given: discs("0 1", "2"), gives: "2" }],
  count(g, a, enough) {
    const links = new Links(g, a.type, a.directions);
    const seed = siteOrLast(g, a.at);
    const pieceAt = (site: Expr) => g.pieces.at(links.type, site).what();
    const own = pieceAt(seed);
    // One liberty cannot be counted twice.
    const counted = enough === 1 ? undefined : g.regions.set();
    const count = ir.variable(0);
    const isMember = (site: Expr, piece: Expr) => ir.all(piece.eq(own), () => a.if?.(g.with({ from: seed, to: site })));
    flood(links, admitted(g, seed, a.if), (site, _, stop) => {
      const piece = pieceAt(site);
      const joins = isMember(site, piece);
      ir.when(
        ir.all(piece.or(joins).not(), () => counted?.has(site).not()),
        () => {
          counted?.add(site);
          count.increment();
          if (enough) ir.when(count.ge(enough), stop);
        },
      );
      return joins;
    });
    return count.within(0, links.count);
  },
});
