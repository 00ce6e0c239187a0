/** Keeping some of a rule's moves, by a test of each whole move. */

import type { Expr } from "../../ir/index.js";
import { ir } from "../../ir/index.js";
import type { BoolCode, MovesCode } from "../code.js";
import { withMoves } from "../moves/lookahead.js";
import type { MoveRecord } from "../moves/record.js";
import type { Sink } from "../moves/sink.js";
import { overridable } from "../overridable.js";
import type { Scope } from "../scope.js";
import { holdsAfter } from "./legal.js";

/** Sends on the moves of a rule that pass a test. */
export const filterMoves = overridable(
  (g: Scope, moves: MovesCode, out: Sink, keep: (move: MoveRecord) => Expr): void => {
    const target = out.mode.aimed ? out.search?.target() : undefined;
    const isWanted = (move: MoveRecord) => ir.all(target?.eq(move.get("to")), () => keep(move));
    withMoves(g, moves, (all) => all.forEach((move) => ir.when(isWanted(move), () => out.forward(move))));
  },
);

/** Sends on those after which a condition holds. */
export const afterwards = overridable((g: Scope, moves: MovesCode, condition: BoolCode, out: Sink): void =>
  filterMoves(g, moves, out, (move) => holdsAfter(g, move, condition)),
);
