import type { SiteUse } from "../../board/index.js";
import { absoluteOf, type Facing } from "../../board/index.js";
import { ir, type Row } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { type Cases, facingOf, joinCases } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { movesLudeme } from "../moves.js";
import { either, opt } from "../signature.js";
import * as t from "../types.js";
import { boundsOf, directionsParam, fromRegister, startingFrom } from "./common.js";

/** The way of the step from `(from)` to `(to)`, or if they are no neighbours, the way that the piece on `(from)` faces. */
function headingOf(g: Scope, type: SiteUse): Cases<Facing> {
  const { topology } = g.board;
  const own = facingOf(g, () => g.pieces.at(type, g.from).what());
  if (g.to.constant === -1) return own;
  const stepsFrom = (site: number) =>
    new Map<number, Facing | undefined>(
      topology
        .supported(type, "All")
        .flatMap((facing) => topology.steps(type, site, absoluteOf(facing)).map((to) => [to, facing] as const)),
    );
  const stepped = g.board.byPair("step's facing", type, [g.from, g.to], stepsFrom, undefined);
  return joinCases(g.rt, stepped, own, (step, piece) => step ?? piece);
}

export const forEachDirection = movesLudeme({
  name: "forEach Direction",
  doc: "The moves of a rule for each site `(to)` in some directions, at the distances that `between` gives, by default one step. Inside another such loop, Forward is the way of that loop's step.",
  params: {
    from: opt(clause.from),
    directions: directionsParam,
    between: opt(clause.between),
    body: either({ to: clause.to, moves: t.moves }),
  },
  examples: [
    {
      lud: "(forEach Direction (from 0) Orthogonal (move (from 0) (to)))",
      given: { start: '(place "Disc1" 0)' },
      gives: "A1-A2 A1-B1",
    },
  ],
  lower(g, { from, directions, between, body: { to, moves = to?.apply?.effect } }, out) {
    startingFrom(g, from, fromRegister, (start) => {
      const { min, max } = boundsOf(g, between, 1, 1);
      const ways = directions(g, { ...start, facing: () => headingOf(g, start.type) });
      const previous = ir.variable(g.to);
      const along = (radial: Row) =>
        ir.range(1, radial.length.sub(1).atMost(max).add(1), (distance, loop) => {
          const site = ir.pin(radial.at(distance));
          const isShort = distance.lt(min);
          ir.when(isShort, () => ir.unless(between?.if?.(g.with({ between: site, to: previous })) ?? true, loop.break));
          previous.set(site);
          const there = g.with({ to: site });
          ir.unless(to?.if?.(there) ?? true, loop.break);
          ir.unless(isShort, () => moves?.(there, out));
        });
      g.board.forEachRadial(start.type, start.site, ways, along, { most: max.max });
    });
  },
});
