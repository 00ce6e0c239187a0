/** Fusion of a move that is made of several: their actions are written in a row, with no list of the parts in between. */

import { ir } from "../../ir/index.js";
import type { MovesCode, Scope, Sink } from "../../runtime/index.js";
import { ASKS_BETWEEN, CHANCE_IN_PLAY, hasMove, SIMULTANEOUS } from "../../runtime/index.js";
import { movesEffectsOf } from "../effects/index.js";
import { FastPath } from "../fast-path.js";
import { givesAtMostOne } from "../sampling/bounds.js";
import { withJoinedMoves } from "../sampling/joined.js";
import { StrategySink, strategyOf } from "../sampling/strategy-sink.js";

export const FUSED_MOVES = new FastPath("the parts of a joined move are written in a row");

/** Whether rules write as an effect the same items that they would in a list, however often they are asked. */
function isSimple(g: Scope, ...rules: readonly MovesCode[]): boolean {
  const { rt } = g;
  const isPure = (rule: MovesCode) => {
    const { generating } = movesEffectsOf(g, rule);
    return !generating.triesMoves && !generating.writes();
  };
  const isPlainGame = !rt.has(CHANCE_IN_PLAY) && !rt.has(ASKS_BETWEEN) && !rt.has(SIMULTANEOUS);
  return isPlainGame && rules.every(isPure) && FUSED_MOVES.take(rt);
}

/** Builds `(append ...)` and gives true, if its rule is simple. */
export function appendPlainly(g: Scope, moves: MovesCode, out: Sink): boolean {
  if (!isSimple(g, moves)) return false;
  withJoinedMoves(g, moves, (first, end) =>
    out.add(first.header, (move) => move.chosen(() => move.items(first.actions, end))),
  );
  return true;
}

/** Builds `(allCombinations ...)` and gives true, if its rules are simple, have one move at most, and no list is wanted. */
export function combinePlainly(g: Scope, first: MovesCode, second: MovesCode, out: Sink): boolean {
  const { kind, prefixed, aimed, thens } = out.mode;
  const { headed } = strategyOf(out);
  const rules = [first, second];
  const isSingle = rules.every((rule) => givesAtMostOne(rule, g.pieces.hasLarge));
  if (kind === "list" || prefixed || aimed || !isSingle || !isSimple(g, ...rules)) return false;
  ir.when(ir.all(...rules.map((rule) => () => hasMove(g, rule))), () => {
    if (kind === "effect") for (const rule of rules) rule(g, new StrategySink(g.rt, { kind }, { headed }));
    if (kind === "exists" || thens?.length) out.add({}, () => undefined);
  });
  return true;
}
