/** Pieces that lie along a walk, or under a site. */
import { type Expr, ir, Lists, type Row } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { fixedDirections } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { byRole } from "../roles.js";
import { type Args, list, named, opt } from "../signature.js";
import * as t from "../types.js";
import { discs, namedInt, siteOrLast, type } from "./arguments.js";

const params = { walk: t.walk, type, from: namedInt, what: namedInt, whats: opt(named(list(t.int))) };

/** Calls `found` for each way of facing in which the walk stays on the board and meets the right pieces. */
function eachMatch(g: Scope, a: Args<typeof params>, from: Expr, found: (sites: Row["forEach"]) => void): void {
  const { topology, use } = g.board;
  const { type = use, what, whats = what && [what] } = a;
  const length = 1 + a.walk.filter((step) => step === "F").length;
  const walks = g.rt.memo(`patterns ${type} ${a.walk}`, () => {
    const facings = topology.supported(type, "Orthogonal");
    const fromEach = (site: number) => facings.flatMap((facing) => topology.walk(type, site, facing, a.walk) ?? []);
    return new Lists(Array.from({ length: topology.count(type) }, (_, site) => fromEach(site)));
  });
  const row = walks.get(from);
  const kinds = whats?.length ? whats.map((kind) => ir.hold(kind(g))) : [g.pieces.at(type, from).what()];
  ir.range(0, row.length.div(length), (index, loop) => {
    const start = ir.pin(index.mul(length));
    ir.range(0, length, (step) => {
      const turn = step.rem(kinds.length);
      const wanted = kinds.reduce((chosen, kind, i) => turn.eq(i).select(kind, chosen));
      ir.when(
        g.pieces
          .at(type, row.at(start.add(step)))
          .what()
          .ne(wanted),
        loop.continue,
      );
    });
    found((body) => ir.range(0, length, (step, inner) => body(row.at(start.add(step)), inner)));
  });
}

const PIECES = "They must be like the first, unless `what` names a piece or `whats` a list that repeats.";

export const isPattern = ludeme({
  name: "is Pattern",
  returns: t.bool,
  doc: `Whether pieces lie all along a walk, begun in any orthogonal direction \`from\` a site, by default the end of the last move. ${PIECES}`,
  params,
  atMostOne: [["what", "whats"]],
  concepts: ["Pattern"],
  examples: [{ lud: "(is Pattern {F R F R F} from:0)", given: discs("0 1 4 5"), gives: "true" }],
  lower(g, a) {
    const from = siteOrLast(g, a.from);
    return ir.search(false, (answer) =>
      ir.when((a.what ?? a.whats) ? true : g.pieces.at(a.type, from).what(), () =>
        eachMatch(g, a, from, () => answer(true)),
      ),
    );
  },
});

export const sitesPattern = ludeme({
  name: "sites Pattern",
  returns: t.region,
  doc: `The sites of every walk \`from\` a site, by default the end of the last move, that has pieces all along it. ${PIECES}`,
  params,
  atMostOne: [["what", "whats"]],
  concepts: ["Pattern"],
  examples: [{ lud: "(sites Pattern {F F} from:0)", given: discs("0 1 2 4"), gives: "{0 1 2}" }],
  lower: (g, a) =>
    g.regions.build((all) => eachMatch(g, a, siteOrLast(g, a.from), (forEach) => forEach((site) => all.add(site)))),
});

export const countSitesPlatformBelow = ludeme({
  name: "count SitesPlatformBelow",
  returns: t.int,
  doc: "How many of the sites that a site, by default `(to)`, rests on belong to a player.",
  params: { type, site: opt(t.int), who: byRole },
  examples: [
    {
      lud: "(count SitesPlatformBelow 2 P1)",
      given: { board: "(board (square 2 pyramidal:True) use:Vertex)", ...discs("0 1 3", "4") },
      gives: "3",
    },
  ],
  lower(g, { type = g.board.use, ...a }) {
    const site = ir.hold(a.site?.(g) ?? g.to);
    const owner = ir.hold(a.who.number(g));
    const count = ir.variable(0);
    g.board
      .steps(type, site, fixedDirections("Downward"))
      .forEach((below) => count.increment(g.pieces.at("Vertex", below).who().eq(owner)));
    return ir.hold(count);
  },
});
