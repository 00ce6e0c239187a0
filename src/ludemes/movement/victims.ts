/** Who is captured, and what becomes of them, where a rule of capture does not say. */
import { type Expr, ir } from "../../ir/index.js";
import { removePiece } from "../../runtime/actions/pieces.js";
import type { BoolCode, MovesCode } from "../../runtime/code.js";
import { withMoves } from "../../runtime/moves/lookahead.js";
import { carriesPassed, passOver } from "../../runtime/moves/passed.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Register, Scope } from "../../runtime/scope.js";
import * as clause from "../clauses/types.js";
import { atSite } from "../placing/offer.js";
import { isOnMoversSide } from "../roles.js";

function isSideOfMover(g: Scope, register: Register): Expr {
  g.rt.quirk("site-as-player", "without a condition, Ludii tests the site's number as if it were a player's");
  return isOnMoversSide(g, g.get(register));
}

export const friendAt =
  (register: Register): BoolCode =>
  (g) =>
    isSideOfMover(g, register);
export const enemyAt =
  (register: Register): BoolCode =>
  (g) =>
    isSideOfMover(g, register).not().and(g.get(register).ne(0));

/** The effect of an `(apply ...)`, or else the removal of the piece at a register. */
export function fateOf(apply: clause.Apply | undefined, register: Register): MovesCode {
  if (apply) return clause.gated(apply) ?? (() => undefined);
  return (g, out) => {
    const type = g.board.use;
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
