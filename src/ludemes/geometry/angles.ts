/** The angle that two sites make at a third. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { ludeme } from "../code.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";

/** Positions are tabled in these parts of a unit. */
const SCALE = 10_000;
/** A cosine or sine below this counts as 0. */
const TOLERANCE = 0.001;

/** The signs of the cosine and sine of the anticlockwise turn from one site to another. */
interface Turn {
  readonly cosine: Expr;
  readonly sine: Expr;
}

function turnAt(g: Scope, type: SiteUse, at: Expr, first: Expr, second: Expr): Turn {
  const [[ax, bx], [ay, by]] = (["x", "y"] as const).map((axis) => {
    const table = g.board.table(`position ${axis}`, type, (site) =>
      Math.round(SCALE * g.board.topology.position(type, site)[axis]),
    );
    return [first, second].map((site) => ir.pin(table.get(site).sub(table.get(at)).float()));
  });
  const [dot, cross] = [ir.pin(ax.mul(bx).add(ay.mul(by))), ir.pin(ax.mul(by).sub(ay.mul(bx)))];
  const least = ir.pin(
    dot
      .mul(dot)
      .add(cross.mul(cross))
      .mul(TOLERANCE ** 2),
  );
  const signOf = (value: Expr) =>
    value
      .mul(value)
      .gt(least)
      .select(value.gt(0).sub(value.lt(0)), 0);
  return { cosine: signOf(dot), sine: signOf(cross) };
}

/** Ludii asks only whether the second site, which must have the higher number, lies lower, level or higher. */
function risesBy(g: Scope, type: SiteUse, rise: number, first: Expr, second: Expr): Expr {
  const { topology } = g.board;
  const heightOf = (site: number) => topology.position(type, site).y;
  const heights = Array.from({ length: topology.count(type) }, (_, site) => heightOf(site)).sort((p, q) => p - q);
  const ranks = g.board.table("height rank", type, (site) => heights.indexOf(heightOf(site)));
  return second.gt(first).and(ranks.at(second).sub(ranks.at(first)).atLeast(-1).atMost(1).eq(rise));
}

const ANGLES = [
  {
    name: "Acute",
    means: "an acute angle",
    rise: -1,
    second: 10,
    fits: ({ cosine, sine }: Turn) => cosine.gt(0).and(sine.ne(0)),
  },
  {
    name: "Right",
    means: "a right angle",
    rise: 0,
    second: 9,
    fits: ({ cosine, sine }: Turn) => cosine.eq(0).and(sine.ne(0)),
  },
  {
    name: "Obtuse",
    means: "an obtuse angle",
    rise: 1,
    second: 8,
    fits: ({ cosine, sine }: Turn) => cosine.lt(0).and(sine.ne(0)),
  },
  {
    name: "Reflex",
    means: "more than a half turn, anticlockwise from the first to the second,",
    second: 1,
    fits: ({ sine }: Turn) => sine.lt(0),
  },
];

export const angles = ANGLES.map(({ name, means, rise, second: example, fits }) =>
  ludeme({
    name: `is ${name}`,
    returns: t.bool,
    doc: `Whether two sites, which meet one condition each as \`(site)\`, make ${means} at the site \`at\`.`,
    params: { type: opt(t.siteType), at: named(t.int), first: t.bool, second: t.bool },
    examples: [{ lud: `(is ${name} at:5 (= (site) 6) (= (site) ${example}))`, gives: "true" }],
    lower(g, { type = g.board.use, ...a }) {
      const bug = "Ludii measures the angle not at `at:`, but between the two other sites and the vertical";
      const byHeight = g.rt.followsBug("quirk/angle", bug);
      const at = ir.hold(a.at(g));
      const isAngle = (first: Expr, second: Expr) =>
        byHeight
          ? rise !== undefined && risesBy(g, type, rise, first, second)
          : fits(turnAt(g, type, at, first, second));
      const others = g.regions.run(0, g.board.count(type)).difference(g.regions.single(at));
      return ir.search(false, (answer) => {
        ir.unless(g.board.contains(type, at), () => answer(false));
        const [firsts, seconds] = [a.first, a.second].map((test) => others.filter((site) => test(g.with({ site }))));
        firsts.forEach((first) => seconds.forEach((second) => ir.when(isAngle(first, second), () => answer(true))));
      });
    },
  }),
);
