/** The moves of a die, written once: the actions that spend it are added as each move is built. */

import { ir } from "../../ir/index.js";
import { forEachPiece, offerWithPips, someUse, useOf } from "../../ludemes/index.js";
import type { MovesCode, Scope, Sink, Writing } from "../../runtime/index.js";
import { searchesTheTurn } from "../effects/index.js";
import { FastPath, override } from "../fast-path.js";
import { strategyOf, withStrategy } from "../sampling/strategy-sink.js";
import { knowingSteps } from "../tracks/repeats.js";

export const SPENT_IN_PLACE = new FastPath("the moves of a die are not listed before it is spent");

/** A rule that is given a suffix is built in place, so it must be small and must not lead back to itself. */
const LARGEST_SUFFIXED = 300;

function takesSuffix(g: Scope, rule: MovesCode, out: Sink): boolean {
  if (out.mode.kind !== "list") return false;
  const use = useOf(rule);
  if (!use || use.size > LARGEST_SUFFIXED || someUse(use, ({ ludeme }) => ludeme === forEachPiece))
    return SPENT_IN_PLACE.decline(g.rt, "its rule is large, or goes through the pieces");
  return !searchesTheTurn(g, rule) && SPENT_IN_PLACE.take(g.rt);
}

/** Gives each move more actions, which come before those of the rules further out. */
function endingWith(out: Sink, more: Writing): Sink {
  const suffix: Writing = (move) => {
    more(move);
    strategyOf(out).suffix?.(move);
  };
  return withStrategy(out.exact(), { suffix });
}

export const movesOfDie = override(offerWithPips, (plain, outer, condition, moves, spend, out) => {
  const g = knowingSteps(outer, condition, [moves], out);
  if (!takesSuffix(g, moves, out)) return plain(g, condition, moves, spend, out);
  ir.when(condition?.(g) ?? true, () => moves(g, endingWith(out, spend)));
});
