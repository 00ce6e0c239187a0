/** Rings of pieces, and paths across tiles. */
import { type Expr, ir } from "../../ir/index.js";
import type { Region, Scope } from "../../runtime/index.js";
import { findRing, followPaths, isTile, Links, type Ring, trimmed } from "../../runtime/index.js";
import { type Sites, siteOrRegion } from "../clauses/types.js";
import { ludeme } from "../code.js";
import { byRole } from "../roles.js";
import { type Args, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { directions, discs, namedBool, siteOrLast, type, valueOr } from "./arguments.js";

const colour = opt(t.int);
const start = opt(siteOrRegion);
const params = { type, surround: opt(named(byRole)), surrounds: opt(list(byRole)), directions, colour, start };

const RING = discs("1 4 6 9");
const TILES = {
  equipment: '(tile "Bend" Neutral numSides:4 {(path from:0 to:1 colour:1)})',
  start: '(place "Bend0" 0) (place "Bend0" 4 rotation:2) (place "Bend0" 5 rotation:4) (place "Bend0" 1 rotation:6)',
};

const startsOf = (g: Scope, sites?: Sites): Region =>
  sites?.region?.(g) ?? g.regions.single(siteOrLast(g, sites?.site));

function search(links: Links, a: Args<typeof params>, found: (ring: Ring) => void): void {
  const { g, type } = links;
  const { surround, surrounds = surround && [surround] } = a;
  const owners = surrounds?.map((who) => ir.hold(who.number(g)));
  const encloses =
    owners &&
    ((site: Expr) => {
      const holder = g.pieces.at(type, site).who();
      return owners.reduce((any, owner) => any.or(holder.eq(owner)), ir.int(0));
    });
  findRing(links, { start: siteOrLast(g, a.start?.site), owner: ir.hold(a.colour?.(g) ?? g.mover), encloses }, found);
}

export const isLoop = ludeme({
  name: "is Loop",
  returns: t.bool,
  doc: "Whether pieces like the one on a site, by default the end of the last move, enclose a site beside it. They must belong to `colour`, by default the mover, and `surround` says whose the enclosed sites must be. With `path`, whether a path of that colour leads across tiles back to the site.",
  params: { ...params, path: opt(named(t.flag)) },
  atMostOne: [["surround", "surrounds"]],
  concepts: ["Loop"],
  examples: [
    { lud: "(is Loop 1 4)", given: RING, gives: "true" },
    { lud: "(is Loop surround:P2 1 4)", given: RING, gives: "false" },
    { lud: "(is Loop 1 0 path:True)", given: TILES, gives: "true" },
  ],
  lower: (g, a) =>
    ir.search(false, (answer) => {
      const links = new Links(g, a.type, a.directions);
      if (a.path)
        ir.when(isTile(g, g.pieces.at(links.type, siteOrLast(g, a.start?.site)).what()), () => {
          const wanted = ir.hold(a.colour?.(g) ?? g.mover);
          startsOf(g, a.start).forEach((first) =>
            followPaths(g, first, wanted, (cell, isBack) =>
              ir.when(cell.eq(first).and(isBack.not()), () => answer(true)),
            ),
          );
          answer(false);
        });
      search(links, a, () => answer(true));
    }),
});

export const sitesLoop = ludeme({
  name: "sites Loop",
  returns: t.region,
  doc: "The ring that `(is Loop)` finds, or with `inside` the sites that it encloses.",
  params: { inside: namedBool, ...params },
  atMostOne: [["surround", "surrounds"]],
  concepts: ["Loop"],
  examples: [
    { lud: "(sites Loop 1 4)", given: RING, gives: "{1 4 6 9}" },
    { lud: "(sites Loop inside:True 1 4)", given: RING, gives: "{5}" },
  ],
  lower(g, a) {
    const links = new Links(g, a.type, a.directions);
    const inside = valueOr(g, a.inside, false);
    return g.regions.build((sites) =>
      ir.block((done) =>
        search(links, a, (ring) => {
          sites.assign(
            g.regions.choose(
              inside,
              () => ring.inside,
              () => trimmed(links, ring),
            ),
          );
          done.break();
        }),
      ),
    );
  },
});

export const pathExtent = ludeme({
  name: "pathExtent",
  returns: t.int,
  doc: "The most rows or columns by which a path of one `colour`, by default the mover's, leads away from a tile, by default those of the last move.",
  params: { colour, start },
  concepts: ["PathExtent"],
  examples: [{ lud: "(pathExtent 1 0)", given: TILES, gives: "1" }],
  lower(g, a) {
    const { topology } = g.board;
    const axes = (["row", "column"] as const).map((axis) =>
      g.board.table(axis, "Cell", (cell) => topology[axis]("Cell", cell)),
    );
    const wanted = ir.hold(a.colour?.(g) ?? g.mover);
    const extent = ir.variable(0);
    startsOf(g, a.start).forEach((first, loop) => {
      ir.unless(isTile(g, g.pieces.at("Cell", first).what()), loop.break);
      followPaths(g, first, wanted, (cell) => {
        for (const axis of axes) extent.set(extent.atLeast(axis.at(cell).sub(axis.get(first)).abs()));
      });
    });
    return ir.hold(extent);
  },
});
