/** Regions that lie on the straight lines from a site. */
import type { AbsoluteDirection } from "../../board/index.js";
import { type Expr, ir, type Row } from "../../ir/index.js";
import type { SiteSet } from "../../runtime/index.js";
import { SMALL_BOARD } from "../../runtime/index.js";
import { regionOf } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { directionsParam, FAR, lastTo } from "../movement/common.js";
import { either, named, opt, words } from "../signature.js";
import * as t from "../types.js";

const flag = opt(named(t.bool), t.constant(false));

export const sitesDirection = ludeme({
  name: "sites Direction",
  returns: t.region,
  doc: "The sites on the straight lines `from` a site or region, up to a `distance`, or up to the first site `(to)` that meets `stop`. The origin is left out unless `included`, and the stopping site unless `stopIncluded`.",
  params: {
    from: named(either({ site: t.int, region: t.region })),
    directions: directionsParam,
    included: flag,
    stop: opt(named(t.bool)),
    stopIncluded: flag,
    distance: opt(named(t.int), t.constant(FAR)),
    type: opt(t.siteType),
  },
  examples: [{ lud: "(sites Direction from:0 Orthogonal stop:(= (to) 2))", gives: "{1 4 8 12}" }],
  lower(g, { from, directions, included, stop, stopIncluded, distance, type = g.board.use }) {
    const { board, regions } = g;
    const single = from.site && ir.hold(from.site(g));
    const origins = single ? regions.single(single) : regionOf(g, from).settled();
    const limit = ir.hold(distance(g));
    const most = limit.constant;
    const known = (site: number, names: readonly AbsoluteDirection[]) =>
      board.radialsFrom(type, site, names, { most: Math.max(most ?? 0, 0) }).flatMap((radial) => radial.slice(1));
    const whole = (site: Expr) =>
      board.directedRegion(`lines ${most}`, type, site, directions(g, { type, site }), known);
    // A table of every line would be quadratic on a large board.
    const isWhole =
      !stop && most !== undefined && board.count(type) * Math.min(most, board.count(type)) <= SMALL_BOARD ** 2;

    const follow = (radial: Row, found: SiteSet) =>
      ir.range(1, radial.length.sub(1).atMost(limit).add(1), (place, loop) => {
        const there = g.with({ to: radial.at(place) });
        ir.when(stop?.(there) ?? false, () => {
          ir.when(stopIncluded(there), () => found.add(there.to));
          loop.break();
        });
        found.add(there.to);
      });
    const addFrom = (site: Expr, found: SiteSet) => {
      if (isWhole) found.addAll(whole(site));
      else board.forEachRadial(type, site, directions(g, { type, site }), (radial) => follow(radial, found), { most });
    };
    const lines =
      isWhole && single
        ? whole(single)
        : regions.build((found) => origins.forEach((site) => addFrom(site, found)), board.count(type));
    return regions.choose(
      included(g),
      () => lines.union(origins),
      () => lines,
    );
  },
});

export const sitesLineOfSight = ludeme({
  name: "sites LineOfSight",
  returns: t.region,
  doc: "What can be seen in straight lines from the site `at`, by default `(last To)`: the first Piece on each, the Empty sites before it, or the Farthest of those.",
  params: {
    sight: opt(words("sight", ["Piece", "Empty", "Farthest"]), "Piece"),
    type: opt(t.siteType),
    at: opt(named(t.int), lastTo),
    directions: directionsParam,
  },
  concepts: ["LineOfSight"],
  examples: [
    { lud: "(sites LineOfSight Farthest at:0 Orthogonal)", given: { start: '(place "Disc1" 3)' }, gives: "{2 12}" },
  ],
  lower(g, { sight, type: given, at, directions }) {
    const { use } = g.board;
    const bug = "Ludii looks along the board's own type of site, whichever is named";
    const type = given && given !== use && !g.rt.followsBug("sight-type", bug) ? given : use;
    const site = ir.hold(at(g));
    const look = (radial: Row, found: SiteSet) => {
      const end = ir.search(radial.length, (answer) =>
        ir.range(1, radial.length, (place) => {
          const seen = ir.pin(radial.at(place));
          ir.when(g.pieces.at(type, seen).what(), () => {
            if (sight === "Piece") found.add(seen);
            answer(place);
          });
          if (sight === "Empty") found.add(seen);
        }),
      );
      if (sight === "Farthest") ir.when(end.gt(1), () => found.add(radial.at(end.sub(1))));
    };
    return g.regions.build(
      (found) => g.board.forEachRadial(type, site, directions(g, { type, site }), (radial) => look(radial, found)),
      g.board.count(type),
    );
  },
});

export const sitesBetween = ludeme({
  name: "sites Between",
  returns: t.region,
  doc: "The sites `(between)` that meet `cond` on the first straight line `from` one site `to` another. The two ends are left out unless included.",
  params: {
    directions: directionsParam,
    type: opt(t.siteType),
    from: named(t.int),
    fromIncluded: flag,
    to: named(t.int),
    toIncluded: flag,
    cond: opt(named(t.bool)),
  },
  examples: [{ lud: "(sites Between from:0 to:15 toIncluded:True)", gives: "{5 10 15}" }],
  lower(g, { directions, type = g.board.use, from, fromIncluded, to, toIncluded, cond }) {
    const { board } = g;
    const ends = g.with({ from: ir.hold(from(g)), to: to(g) });
    const fill = (found: SiteSet) => {
      ir.when(fromIncluded(ends), () => found.add(ends.from));
      ir.when(toIncluded(ends), () => found.add(ends.to));
      board.forEachRadial(type, ends.from, directions(ends, { type, site: ends.from }), (radial, loop) =>
        ir.range(1, radial.length, (end) =>
          ir.when(radial.at(end).eq(ends.to), () => {
            ir.range(1, end, (place) => {
              const between = radial.at(place);
              ir.when(cond?.(ends.with({ between })) ?? true, () => found.add(between));
            });
            loop.break();
          }),
        ),
      );
    };
    const isOnBoard = board.contains(type, ends.from).and(board.contains(type, ends.to));
    return g.regions.build((found) => ir.when(isOnBoard, () => fill(found)), board.count(type));
  },
});
