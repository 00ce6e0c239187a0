/** Effects that shift a line of pieces, by taking them off and putting new ones down. */
import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { Scope, Sink } from "../../runtime/index.js";
import { addPiece, fixedDirections, mapCases, removePiece } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { movesLudeme } from "../moves.js";
import { atSite } from "../placing/offer.js";
import { opt } from "../signature.js";
import * as t from "../types.js";
import { absoluteParam, lastTo, startingFrom } from "./common.js";

const handling = (g: Scope, type: SiteUse, out: Sink) => ({
  whatAt: (site: Expr) => g.pieces.at(type, site).what(),
  lift: (to: Expr) => out.add(atSite(type, to), (move) => move.act(removePiece({ type, to }))),
  put: (to: Expr, what: Expr) => out.add(atSite(type, to), (move) => move.act(addPiece({ type, to, what }))),
});

export const push = movesLudeme({
  name: "push",
  doc: "Shifts the unbroken line of pieces that starts at a site, by default `(last To)`, one step on. A piece pushed over the rim is lost.",
  params: { from: opt(clause.from), directions: t.direction },
  concepts: ["Push"],
  examples: [
    {
      lud: "(push (from 0) E)",
      given: { start: '(place "Disc1" 0) (place "Disc2" 1)' },
      shows: "(who at:2)",
      gives: "2",
    },
  ],
  lower(g, { from, directions }, out) {
    startingFrom(g, from, lastTo, (start) => {
      const { whatAt, lift, put } = handling(g, start.type, out);
      const first = mapCases(g.rt, directions(g, start), (names) => names.slice(0, 1));
      g.board.forEachRadial(start.type, start.site, first, (radial) => {
        lift(start.site);
        ir.range(1, radial.length, (place, loop) => {
          const site = radial.at(place);
          const occupant = whatAt(site);
          ir.when(occupant, () => lift(site));
          put(site, whatAt(radial.at(place.sub(1))));
          ir.unless(occupant, loop.break);
        });
      });
    });
  },
});

export const attract = movesLudeme({
  name: "attract",
  doc: "Draws the pieces on each line from a site, by default `(last To)`, as close to it as they can come.",
  params: { from: opt(clause.from), direction: absoluteParam },
  concepts: ["Attract"],
  examples: [{ lud: "(attract (from 0) E)", given: { start: '(place "Disc2" 3)' }, shows: "(who at:1)", gives: "2" }],
  lower(g, { from, direction }, out) {
    startingFrom(g, from, lastTo, ({ type, site }) => {
      const { whatAt, lift, put } = handling(g, type, out);
      g.board.forEachRadial(type, site, fixedDirections(direction), (radial) => {
        const eachPiece = (body: (at: Expr, what: Expr) => void) =>
          ir.range(1, radial.length, (place) => {
            const what = whatAt(radial.at(place));
            ir.when(what, () => body(radial.at(place), what));
          });
        eachPiece(lift);
        const free = ir.variable(1);
        eachPiece((_, what) => {
          put(radial.at(ir.hold(free)), what);
          free.increment();
        });
      });
    });
  },
});
