/** Captures that depend on the pieces in line with a site. */

import type { AbsoluteDirection, SiteUse } from "../../board/index.js";
import { type Expr, type Int, ir, Lists, type Loop, type Row } from "../../ir/index.js";
import type { Scope } from "../../runtime/index.js";
import { directionsBetween, fixedDirections, LastMove, overridable, type Reach } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { movesLudeme } from "../moves.js";
import { named, opt } from "../signature.js";
import * as t from "../types.js";
import { absoluteParam, boundsOf, FAR, fromRegister, lastTo, type Start, startingFrom } from "./common.js";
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
function prober(g: Scope, type: SiteUse, between: clause.Between | undefined, to: clause.To | undefined) {
  const held = { between: ir.variable(g.get("between")), to: ir.variable(g.to) };
  const test =
    (register: keyof typeof held, code = register === "to" ? friendAt(type, "to") : enemyAt(type, "between")) =>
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

/** What a capture asks of a line of pieces. */
export interface LineRules {
  readonly from?: clause.From;
  readonly direction: AbsoluteDirection;
  readonly between?: clause.Between;
  readonly to?: clause.To;
}

/** Visits the radials along which a custodial capture may be made. */
export const forEachCustodialRadial = overridable(
  (g: Scope, { direction }: LineRules, { type, site }: Start, reach: Reach, body: (radial: Row, loop: Loop) => void) =>
    g.board.forEachRadial(type, site, fixedDirections(direction), body, reach),
);

export const custodial = movesLudeme({
  name: "custodial",
  doc: "Applies the effect of `between` to each unbroken line of its targets that runs from a site, by default `(last To)`, to one that meets the condition of `to`. By default enemies are removed, up to a friend.",
  params: lineParams,
  concepts: ["CustodialCapture"],
  examples: capturing(`(custodial (from 0) (between ${ENEMY_BETWEEN}) ${FRIEND_TO})`, "0 3", "1 2 4", "xB1 xC1"),
  lower(g, { from, direction, between, to }, out) {
    startingFrom(g, from, lastTo, ({ type, site }) => {
      const { min, max } = boundsOf(g, between, 0, FAR);
      const { isTarget, isFriend, scope } = prober(g, type, between, to);
      const fate = fateOf(between?.apply, type, "between");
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
      forEachCustodialRadial(g, { from, direction, between, to }, { type, site }, reach, along);
    });
  },
});

export const intervene = movesLudeme({
  name: "intervene",
  doc: "Applies the effect of `to` to its targets on both sides of a site, by default `(last To)`, when each side has as many in a line as `between` asks, by default one. By default enemies are removed.",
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
      const isTarget = (target: Expr) => (to?.if ?? enemyAt(type, "to"))(g.with({ to: target }));
      const fate = fateOf(to?.apply, type, "to");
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

export const surround = movesLudeme({
  name: "surround",
  dropsThen: true,
  doc: "Applies the effect of `between` to each of its targets next to a site whose other neighbours, all but `except` of them, meet the condition of `to`. One neighbour must hold the piece `with`, if that is given. By default an enemy among friends is removed.",
  params: {
    from: opt(clause.from),
    relation: opt(t.relation, "Adjacent"),
    between: opt(clause.between),
    to: opt(clause.to),
    except: opt(named(t.int), t.constant(0)),
    with: opt(named(clause.piece)),
  },
  concepts: ["SurroundCapture"],
  examples: capturing(`(surround (from 1) Orthogonal (between ${ENEMY_BETWEEN}) ${FRIEND_TO})`, "1 4", "0 2", "xA1"),
  lower(g, { from, relation, between, to, except, with: piece }, out) {
    startingFrom(g, from, fromRegister, ({ type, site }) => {
      const allowed = ir.hold(except(g));
      const needed = ir.hold(piece?.kinds[0]?.(g) ?? -1);
      const { isTarget, isFriend, scope } = prober(g, type, between, to);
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
        ir.when(hasPiece, () => strikeBetween(scope(), target, fateOf(between?.apply, type, "between"), out));
      });
    });
  },
});

export const directional = movesLudeme({
  name: "directional",
  dropsThen: true,
  doc: "Applies the effect of `to` to the unbroken line of its targets that starts next to a site. By default that is `(last To)`, and the line continues the last move. By default enemies are removed.",
  params: { from: opt(clause.from), directions: opt(t.direction), to: opt(clause.to) },
  concepts: ["DirectionalCapture"],
  examples: capturing(`(directional (from 0) E ${ENEMY_TO})`, "0", "1 2 4", "xB1 xC1"),
  lower(g, { from, directions, to }, out) {
    startingFrom(g, from, lastTo, (start) => {
      const last = g.use(LastMove);
      const takesNothing =
        !to?.apply && g.rt.followsBug("directional-effect", "in Ludii this captures nothing without an (apply ...)");
      const victim = takesNothing ? "from" : "to";
      const ways = directions?.(g, start) ?? directionsBetween(g, start.type, last.from.get(), last.to.get());
      g.board.forEachRadial(start.type, start.site, ways, (radial) =>
        ir.range(1, radial.length, (place, loop) => {
          const there = g.with({ to: radial.at(place) });
          ir.unless((to?.if ?? enemyAt(start.type, "to"))(there), loop.break);
          fateOf(to?.apply, start.type, victim)(there.with({ from: -1 }), out);
        }),
      );
    });
  },
});
