import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Directions, Scope } from "../../runtime/index.js";
import { directionsBetween, followsLastMove, LastMove, mapCases, relativeDirections } from "../../runtime/index.js";
import { argsOf, ludeme } from "../code.js";
import { facingDirections } from "../movement/directions.js";
import { anyOf, named, opt } from "../signature.js";
import * as t from "../types.js";

/** The way from `(from)` to `(to)`, or back. The last move supplies whichever of them is not set. */
function travelled(g: Scope, type: SiteUse, backwards: boolean): Directions {
  const last = g.use(LastMove);
  const [from, to] = (["from", "to"] as const).map((end) =>
    ir.choose(
      g.get(end).eq(-1),
      () => last[end].get(),
      () => g.get(end),
    ),
  );
  const ways = backwards ? directionsBetween(g, type, to, from) : directionsBetween(g, type, from, to);
  return mapCases(g.rt, ways, (names) => names.slice(-1));
}

export const ahead = ludeme({
  name: "ahead",
  returns: t.int,
  doc: "The site some `steps` away in a direction, by default one step Forward, or the site itself if the board ends sooner. SameDirection is here the way from `(from)` to `(to)`, or else that of the last move.",
  params: {
    type: opt(t.siteType),
    site: t.int,
    steps: opt(named(t.int), t.constant(1)),
    direction: opt(anyOf(t.relativeDirection, t.direction), "Forward"),
  },
  examples: [{ lud: "(ahead 1 steps:2 N)", gives: "9" }],
  lower(g, { type = g.board.use, site, steps, direction }) {
    const { board } = g;
    const origin = { type, site: ir.hold(site(g)) };
    const distance = ir.hold(steps(g));
    const word = typeof direction === "string" ? direction : argsOf(direction, facingDirections)?.relative[0];
    const given = () =>
      typeof direction === "string" ? relativeDirections(g, origin, { names: [direction] }) : direction(g, origin);
    const way = followsLastMove(word)
      ? travelled(g, type, word === "OppositeDirection")
      : mapCases(g.rt, given(), (names) => names.slice(0, 1));

    const fixed = distance.constant;
    const known = (from: number, names: readonly AbsoluteDirection[]) =>
      fixed && fixed > 0
        ? (board.radialsFrom(type, from, names, { least: fixed, most: fixed })[0]?.[fixed] ?? from)
        : from;
    const search = () =>
      ir.search(origin.site, (answer) =>
        board.forEachRadial(type, origin.site, way, (radial) =>
          ir.when(distance.below(radial.length), () => answer(radial.at(distance))),
        ),
      );
    const found: Expr =
      fixed === undefined ? search() : board.directedValue(`ahead ${fixed}`, type, origin.site, way, known);
    return board.contains(type, origin.site).select(found, origin.site.atLeast(-1));
  },
});
