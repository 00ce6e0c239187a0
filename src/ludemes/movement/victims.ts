/** Who is captured, and what becomes of them, where a rule of capture does not say. */

import type { SiteUse } from "../../board/index.js";
import { type Expr, ir } from "../../ir/index.js";
import type { BoolCode, MovesCode, Register, Scope, Sink } from "../../runtime/index.js";
import { carriesPassed, Probes, passOver, removePiece, withMoves } from "../../runtime/index.js";
import * as clause from "../clauses/types.js";
import { atSite } from "../placing/offer.js";
import { isOnMoversSide } from "../roles.js";

function ownerAt(g: Scope, type: SiteUse, register: Register): Expr {
  const site = g.get(register);
  const message = "without a condition, Ludii tests the site's number as if it were a player's";
  return g.rt.followsBug("site-as-player", message) ? site : g.pieces.at(type, site).who();
}

export const friendAt =
  (type: SiteUse, register: Register): BoolCode =>
  (g) =>
    g
      .use(Probes)
      .implied(g, `the default (is Friend (who at:(${register})))`, () =>
        isOnMoversSide(g, ownerAt(g, type, register)),
      );
export const enemyAt =
  (type: SiteUse, register: Register): BoolCode =>
  (g) =>
    g.use(Probes).implied(g, `the default (is Enemy (who at:(${register})))`, () => {
      const owner = ownerAt(g, type, register);
      return isOnMoversSide(g, owner).not().and(owner.ne(0));
    });

/** The effect of an `(apply ...)`, or else the removal of the piece at a register. */
export function fateOf(apply: clause.Apply | undefined, given: SiteUse, register: Register): MovesCode {
  if (apply) return clause.gated(apply) ?? (() => undefined);
  return (g, out) => {
    const type = g.rt.options.asLudii ? g.board.use : given;
    const site = g.get(register);
    ir.when(g.pieces.at(type, site).what(), () =>
      out.add(atSite(type, site), (move) => move.act(removePiece({ type, to: site }))),
    );
  };
}

/** Offers the moves of `fate` for a piece that is caught at `site`, which they see as `(between)`. */
export function strikeBetween(g: Scope, site: Expr, fate: MovesCode, out: Sink): void {
  const there = g.with({ between: site });
  if (!carriesPassed(out)) {
    fate(there, out);
    return;
  }
  withMoves(there, fate, (moves) =>
    moves.forEach((record) =>
      out.add(
        record.header,
        (move) => {
          move.items(record.actions, record.consequences);
          move.act(passOver({ site }));
        },
        (move) => move.items(record.consequences, record.end),
      ),
    ),
  );
}
