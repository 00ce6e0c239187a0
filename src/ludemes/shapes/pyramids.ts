/** Shapes among balls that are piled in a pyramid. */
import type { SiteUse } from "../../board/index.js";
import { type Bool, type Expr, ir } from "../../ir/index.js";
import { Fault } from "../../language/index.js";
import type { Scope } from "../../runtime/index.js";
import { fixedDirections } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { byRole } from "../roles.js";
import { list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { namedInt, pile, siteOrLast, type } from "./arguments.js";

const SLOPES_DOWN = ["DNW", "DNE", "DSW", "DSE"] as const;
const SLOPES_UP = ["UNW", "UNE", "USW", "USE"] as const;

const FOOT = pile("0 1 3 5", "6");

export const isFreedom = ludeme({
  name: "is Freedom",
  returns: t.bool,
  doc: "Whether a region has an empty site of the lowest layer to the north, east, south or west of it, other than the site `toPlace`.",
  params: { type, region: t.region, toPlace: opt(t.int) },
  examples: [
    { lud: "(is Freedom (sites {0}))", given: FOOT, gives: "false" },
    { lud: "(is Freedom (sites {0 1}))", given: FOOT, gives: "true" },
    { lud: "(is Freedom (sites {0 1}) 2)", given: FOOT, gives: "false" },
    { lud: "(is Freedom (sites {3}))", given: FOOT, gives: "false" },
  ],
  lower(g, { type = g.board.use, region, toPlace }) {
    const { topology } = g.board;
    const heights = Array.from({ length: topology.count(type) }, (_, site) => topology.position(type, site).z);
    const lowest = heights.reduce((least, z) => Math.min(least, z), Infinity);
    const ground = g.regions.fixed(heights.flatMap((z, site) => (z === lowest ? site : [])));
    const taken = ir.hold(toPlace?.(g) ?? -1);
    const isFree = (site: Expr) => ir.all(site.ne(taken), ground.has(site), g.pieces.at(type, site).what().not());
    return ir.search(false, (answer) =>
      region(g).forEach((site) =>
        g.board
          .steps(type, site, fixedDirections("N", "E", "S", "W"))
          .forEach((beside) => ir.when(isFree(beside), () => answer(true))),
      ),
    );
  },
});

/** Follows four slopes from an apex, level by level, until one ends. `found` is called where all hold its piece. */
function seekCorners(
  g: Scope,
  type: SiteUse,
  apex: Expr,
  slopes: typeof SLOPES_UP | typeof SLOPES_DOWN,
  found: () => void,
) {
  const piece = ir.pin(g.pieces.at(type, apex).what());
  const corners = slopes.map(() => ir.variable(apex));
  const stepAll = (): Bool => {
    for (const [i, corner] of corners.entries()) {
      const next = ir.variable(-1);
      g.board.steps(type, corner, fixedDirections(slopes[i])).forEach((site) => next.set(site));
      corner.set(next);
    }
    return ir.all(...corners.map((corner) => corner.ge(0)));
  };
  ir.loopWhile(stepAll, () =>
    ir.when(ir.all(...corners.map((corner) => g.pieces.at(type, corner).what().eq(piece))), found),
  );
}

export const isPyramidCorners = ludeme({
  name: "is PyramidCorners",
  returns: t.bool,
  doc: "Whether the piece on the site `from`, by default the end of the last move, or on one of `froms`, is the apex of a pyramid whose four corners hold the same kind of piece. The pyramid may have any size, and may stand on its apex.",
  params: { type, from: namedInt, froms: opt(named(t.region)) },
  atMostOne: [["from", "froms"]],
  concepts: ["Pattern"],
  examples: [
    { lud: "(is PyramidCorners from:3)", given: FOOT, gives: "false" },
    { lud: "(is PyramidCorners from:7)", given: pile("0 2 7 11 13", "3 4 9 10"), gives: "true" },
    { lud: "(is PyramidCorners froms:(sites {0 6}))", given: pile("3 4 6 9 10"), gives: "true" },
    { lud: "(is PyramidCorners from:10)", given: pile("0"), gives: "false" },
  ],
  lower(g, { type = g.board.use, from, froms }) {
    const countsEmpty = g.rt.followsBug(
      "quirk/empty-pyramid",
      "Ludii takes five empty sites for the corners of a pyramid",
    );
    return ir.search(false, (answer) =>
      (froms?.(g) ?? g.regions.single(siteOrLast(g, from))).forEach((apex) =>
        ir.when(countsEmpty || g.pieces.at(type, apex).what(), () => {
          for (const slopes of [SLOPES_DOWN, SLOPES_UP]) seekCorners(g, type, apex, slopes, () => answer(true));
        }),
      ),
    );
  },
});

export const sitesSupport = ludeme({
  name: "sites Support",
  returns: t.region,
  doc: "The sites on which a piece rests, or with `what` a piece of that kind.",
  params: { type, what: opt(t.int) },
  examples: [
    { lud: "(sites Support)", given: pile("3", "10"), gives: "{0 1 5 6 8 12 13}" },
    { lud: '(sites Support (id "Disc2"))', given: pile("3", "10"), gives: "{6 8 12 13}" },
  ],
  lower(g, { type = g.board.use, what }) {
    const wanted = ir.hold(what?.(g) ?? -1);
    const isWanted = (piece: Expr) => wanted.eq(-1).select(piece.ne(0), piece.eq(wanted));
    const count = g.board.count(type);
    return g.regions.build(
      (sites) =>
        ir.range(0, count, (site) =>
          g.board
            .steps(type, site, fixedDirections(...SLOPES_UP))
            .forEach((above) => ir.when(isWanted(g.pieces.at(type, above).what()), () => sites.add(site))),
        ),
      count,
    );
  },
});

export const countPlatformAt = ludeme({
  name: "count SitesPlatformBelow",
  returns: t.int,
  doc: "How many of the sites that the site `at`, by default `(to)`, rests on hold the piece `what` or one of `whats`, or else belong to the player `who`.",
  params: { type, at: namedInt, who: opt(named(byRole)), what: namedInt, whats: opt(named(list(t.int))) },
  atMostOne: [["what", "whats"]],
  examples: [
    { lud: "(count SitesPlatformBelow at:3 who:P1)", given: FOOT, gives: "3" },
    { lud: '(count SitesPlatformBelow at:4 what:(id "Disc2"))', given: FOOT, gives: "1" },
    { lud: "(count SitesPlatformBelow at:4 whats:{1 2})", given: FOOT, gives: "2" },
  ],
  lower(g, { type = g.board.use, at, who, what, whats = what && [what] }) {
    const site = ir.hold(at?.(g) ?? g.to);
    const wanted = (whats ?? (who && [who.number]))?.map((code) => ir.hold(code(g)));
    if (!wanted) throw new Fault("missing-argument", "(count SitesPlatformBelow ...) needs who:, what: or whats:.");
    const count = ir.variable(0);
    g.board.steps(type, site, fixedDirections("Downward")).forEach((below) => {
      const held = g.pieces.at(type, below).get(whats ? "what" : "who");
      count.increment(ir.any(...wanted.map((one) => held.eq(one))));
    });
    return ir.hold(count);
  },
});
