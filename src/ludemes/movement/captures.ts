/** Captures that depend on the pieces in line with a site. */

import { type Expr, type Int, ir, Lists, type Row } from "../../ir/index.js";
import { directionsBetween } from "../../runtime/bearings.js";
import { fixedDirections } from "../../runtime/board.js";
import type { Scope } from "../../runtime/scope.js";
import { LastMove } from "../../runtime/state/last-move.js";
import * as clause from "../clauses/types.js";
import { ludeme } from "../code.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { absoluteParam, boundsOf, FAR, fromRegister, ignoreThen, lastTo, startingFrom } from "./common.js";
import { eachFlankingRadial } from "./flanks.js";
import { enemyAt, fateOf, friendAt, strikeBetween } from "./victims.js";

/** How many sites in a row pass a test, from the first step of a radial on. */
function runLength(radial: Row, most: Int, test: (site: Expr) => Expr): Expr {
  const limit = radial.length.sub(1).atMost(most);
  if (limit.constant === 1) return test(radial.at(1)).ne(0);
  const length = ir.variable(0);
  ir.loopWhile(
    () => ir.all(length.lt(limit), () => test(radial.at(length.add(1)))),
    () => length.increment(),
  );
  return length.within(0, Math.max(limit.max, 0));
}

/** Tests sites as `(between)` or as `(to)`. As in Ludii, each register keeps the site that it last held. */
function prober(g: Scope, between: clause.Between | undefined, to: clause.To | undefined) {
  const held = { between: ir.variable(g.get("between")), to: ir.variable(g.to) };
  const test =
    (register: keyof typeof held, code = register === "to" ? friendAt("to") : enemyAt("between")) =>
    (site: Expr) => {
      held[register].set(site);
      return code(g.with({ ...held, [register]: site }));
    };
  return { isTarget: test("between", between?.if), isFriend: test("to", to?.if), scope: () => g.with(held) };
}

const lineParams = {
  from: opt(clause.from),
  direction: absoluteParam,
  between: opt(clause.between),
  to: opt(clause.to),
};
const capturing = (lud: string, own: string, enemy: string, gives: string) => [
  { lud, given: { start: `(place "Disc1" (sites {${own}})) (place "Disc2" (sites {${enemy}}))` }, gives },
];
const ENEMY_BETWEEN = "if:(is Enemy (who at:(between))) (apply (remove (between)))";
const ENEMY_TO = "(to if:(is Enemy (who at:(to))) (apply (remove (to))))";
const FRIEND_TO = "(to if:(is Friend (who at:(to))))";

export const custodial = movesLudeme({
  name: "custodial",
  doc: "Applies the effect of `between` to each unbroken line of its targets that runs from a site, by default `(last To)`, to one that meets the condition of `to`.",
  params: lineParams,
  concepts: ["CustodialCapture"],
  examples: capturing(`(custodial (from 0) (between ${ENEMY_BETWEEN}) ${FRIEND_TO})`, "0 3", "1 2 4", "xB1 xC1"),
  lower(g, { from, direction, between, to }, out) {
    startingFrom(g, from, lastTo, ({ type, site }) => {
      const { min, max } = boundsOf(g, between, 0, FAR);
      const { isTarget, isFriend, scope } = prober(g, between, to);
      const fate = fateOf(between?.apply, "between");
      const along = (radial: Row, { continue: skip }: { continue(): void }) => {
        const length = runLength(radial, max, isTarget);
        ir.when(length.lt(min.atLeast(1)), skip);
        const end = length.add(1);
        const isInside = end.lt(radial.length);
        // A longer line that reaches the rim is tested against the site -1, and a single piece there is safe.
        ir.when(isInside.not().and(max.eq(1)), skip);
        ir.unless(
          isFriend(
            ir.choose(
              isInside,
              () => radial.at(end),
              () => -1,
            ),
          ),
          skip,
        );
        const caught = scope();
        ir.range(1, max.constant === 1 ? 2 : end, (place) => strikeBetween(caught, radial.at(place), fate, out));
      };
      const reach = { least: max.constant === 1 ? 2 : 1, most: max.max + 1 };
      if (!eachFlankingRadial(g, { from, direction, between, to }, site, along))
        g.board.forEachRadial(type, site, fixedDirections(direction), along, reach);
    });
  },
});

export const intervene = movesLudeme({
  name: "intervene",
  doc: "Applies the effect of `to` to its targets on both sides of a site, by default `(last To)`, when each side has as many in a line as `between` asks, by default one.",
  params: lineParams,
  concepts: ["InterventionCapture"],
  examples: capturing(`(intervene (from 1) ${ENEMY_TO})`, "1", "0 2 5", "xA1 xC1"),
  lower(g, { from, direction, between, to }, out) {
    startingFrom(g, from, lastTo, ({ type, site }) => {
      const { min, max } = boundsOf(g, between, 1, 1);
      const { halves, lines } = g.rt.memo(`opposed ${type} ${direction}`, () => {
        const all: (readonly number[])[] = [];
        const numbers = g.board.lists(`opposed ${direction}`, type, (centre) =>
          g.board.topology
            .lines(type, centre, direction)
            .flatMap(({ radial, opposite }) => (opposite ? all.push(opposite, radial) - 2 : [])),
        );
        return { halves: new Lists(all), lines: numbers };
      });
      const isTarget = (target: Expr) => (to?.if ?? enemyAt("to"))(g.with({ to: target }));
      const fate = fateOf(to?.apply, "to");
      lines.get(site).forEach((line, loop) => {
        const lengths = [ir.variable(0), ir.variable(0)];
        ir.range(0, 2, (side) => {
          const length = runLength(halves.get(line.add(side)), max, isTarget);
          ir.when(length.lt(min), loop.continue);
          lengths[0].set(lengths[1]);
          lengths[1].set(length);
        });
        ir.range(0, 2, (side) => {
          const half = halves.get(line.add(side));
          ir.range(0, side.select(lengths[1], lengths[0]), (n) => fate(g.with({ to: half.at(n.add(1)) }), out));
        });
      });
    });
  },
});

export const surround = ludeme({
  name: "surround",
  returns: t.moves,
  doc: "Applies the effect of `between` to each of its targets next to a site whose other neighbours, all but `except` of them, meet the condition of `to`. One neighbour must hold the piece `with`, if that is given.",
  params: {
    from: opt(clause.from),
    relation: opt(t.relation, "Adjacent"),
    between: opt(clause.between),
    to: opt(clause.to),
    except: opt(named(t.int), t.constant(0)),
    with: opt(named(clause.piece)),
    then: opt(t.then),
  },
  concepts: ["SurroundCapture"],
  examples: capturing(`(surround (from 1) Orthogonal (between ${ENEMY_BETWEEN}) ${FRIEND_TO})`, "1 4", "0 2", "xA1"),
  lower(g, { from, relation, between, to, except, with: piece, then }, out) {
    ignoreThen(g, then);
    startingFrom(g, from, fromRegister, ({ type, site }) => {
      const allowed = ir.hold(except(g));
      const needed = ir.hold(piece?.kinds[0]?.(g) ?? -1);
      const { isTarget, isFriend, scope } = prober(g, between, to);
      const around = (centre: Expr) => g.board.steps(type, centre, fixedDirections(relation));
      around(site).forEach((target, loop) => {
        ir.unless(isTarget(target), loop.continue);
        const gaps = ir.variable(0);
        const hasPiece = ir.variable(needed.eq(-1));
        around(target).forEach((guard) => {
          ir.unless(
            ir.any(guard.eq(site), () => isFriend(guard)),
            () => gaps.increment(),
          );
          ir.when(gaps.gt(allowed), loop.continue);
          if (piece) hasPiece.set(hasPiece.or(g.pieces.at(type, guard).what().eq(needed)));
        });
        ir.when(hasPiece, () => strikeBetween(scope(), target, fateOf(between?.apply, "between"), out));
      });
    });
  },
});

export const directional = ludeme({
  name: "directional",
  returns: t.moves,
  doc: "Applies the effect of `to` to the unbroken line of its targets that starts next to a site. By default that is `(last To)`, and the line continues the last move.",
  params: { from: opt(clause.from), directions: opt(t.direction), to: opt(clause.to), then: opt(t.then) },
  concepts: ["DirectionalCapture"],
  examples: capturing(`(directional (from 0) E ${ENEMY_TO})`, "0", "1 2 4", "xB1 xC1"),
  lower(g, { from, directions, to, then }, out) {
    ignoreThen(g, then);
    startingFrom(g, from, lastTo, (start) => {
      const last = g.use(LastMove);
      const ways = directions?.(g, start) ?? directionsBetween(g, start.type, last.from.get(), last.to.get());
      g.board.forEachRadial(start.type, start.site, ways, (radial) =>
        ir.range(1, radial.length, (place, loop) => {
          const there = g.with({ to: radial.at(place) });
          ir.unless((to?.if ?? enemyAt("to"))(there), loop.break);
          fateOf(to?.apply, "from")(there.with({ from: -1 }), out);
        }),
      );
    });
  },
});
