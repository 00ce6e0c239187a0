/** Testing as few moves as possible for `ifAfterwards`, since each test plays its move on a copy of the state. */

import { ir } from "../../ir/index.js";
import { afterwards, filterMoves, hasMove } from "../../runtime/index.js";
import { searchesTheTurn } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { postpone } from "../sampling/postponed.js";
import { strategyOf } from "../sampling/strategy-sink.js";

export const POSTPONED_TEST = new FastPath("ifAfterwards is tested only on the move that a playout picks");
export const THREATS_FIRST = new FastPath("threats are sought before moves are listed");

export const postponedTest = override(afterwards, (plain, g, moves, condition, out) => {
  if (out.mode.prefixed || !strategyOf(out).mayPostpone || !g.unbound || searchesTheTurn(g, moves))
    return plain(g, moves, condition, out);
  POSTPONED_TEST.take(g.rt);
  moves(g, postpone(out.delegated(), condition));
});

/** Few searches for a threat find even a candidate, and looking for one is far cheaper than listing. */
export const threatsFirst = override(filterMoves, (plain, g, moves, out, keep) => {
  if (!out.mode.aimed || !out.search) return plain(g, moves, out, keep);
  THREATS_FIRST.take(g.rt);
  const mayFind = hasMove(g, (inner, sink) => moves(inner, sink.with({ shallow: false })), out.search.target());
  ir.when(mayFind, () => plain(g, moves, out, keep));
});
