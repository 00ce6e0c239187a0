/** Pieces that lie along a walk, at an angle, or under a site. */
import { type Expr, ir, Lists, type Row } from "../../ir/index.js";
import { fixedDirections } from "../../runtime/board.js";
import type { Scope } from "../../runtime/scope.js";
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

/** Ludii measures the angle between straight down and the way from the first site to the second, whatever `at` is. */
const ANGLES = [
  { name: "Acute", means: "lower than the first", rise: -1, gives: "false" },
  { name: "Right", means: "level with the first", rise: 0, gives: "false" },
  { name: "Obtuse", means: "higher than the first", rise: 1, gives: "true" },
  { name: "Reflex", means: "more than a half turn from straight below the first, which is never so", gives: "false" },
];

export const angles = ANGLES.map(({ name, means, rise, gives }) =>
  ludeme({
    name: `is ${name}`,
    returns: t.bool,
    doc: `Whether two sites other than \`at\` meet one condition each as \`(site)\`, the second having the higher number and lying ${means}.`,
    params: { type, at: named(t.int), first: t.bool, second: t.bool },
    examples: [{ lud: `(is ${name} at:0 (= (site) 1) (= (site) 4))`, gives }],
    lower(g, { type = g.board.use, ...a }) {
      g.rt.quirk("quirk/angle", "the angle is not measured at `at:`, but between the two other sites and the vertical");
      if (rise === undefined) return ir.int(false);
      const { topology } = g.board;
      const heightOf = (site: number) => topology.position(type, site).y;
      const heights = Array.from({ length: topology.count(type) }, (_, site) => heightOf(site)).sort((p, q) => p - q);
      const ranks = g.board.table("height rank", type, (site) => heights.indexOf(heightOf(site)));
      const at = ir.hold(a.at(g));
      const others = g.regions.run(0, heights.length).difference(g.regions.single(at));
      return ir.search(false, (answer) => {
        ir.unless(g.board.contains(type, at), () => answer(false));
        const [firsts, seconds] = [a.first, a.second].map((test) => others.filter((site) => test(g.with({ site }))));
        firsts.forEach((first) =>
          seconds.forEach((second) => {
            const sign = ranks.at(second).sub(ranks.at(first)).atLeast(-1).atMost(1);
            ir.when(second.gt(first).and(sign.eq(rise)), () => answer(true));
          }),
        );
      });
    },
  }),
);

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
