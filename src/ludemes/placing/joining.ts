/** Moves that are made of several simple ones. Their actions are written in a row, with no record for each part. */

import { ir } from "../../ir/index.js";
import { givesAtMostOne } from "../../optimise/sampling/bounds.js";
import { withJoinedMoves } from "../../optimise/sampling/joined.js";
import { StrategySink, strategyOf } from "../../optimise/sampling/strategy-sink.js";
import type { MovesCode } from "../../runtime/code.js";
import { hasMove } from "../../runtime/moves/lookahead.js";
import { SIMULTANEOUS } from "../../runtime/moves/makers.js";
import { ASKS_BETWEEN } from "../../runtime/moves/passed.js";
import type { Sink } from "../../runtime/moves/sink.js";
import type { Scope } from "../../runtime/scope.js";
import { useOf } from "../code.js";
import type { Use } from "../declaration.js";
import * as t from "../types.js";

/** These write the same items as an effect that they would in a list. */
const SIMPLE = new Set(["custodial", "allCombinations", "add", "flip", "remove", "and", "or", "if", "set State"]);

function isSimple({ rt }: Scope, ...rules: readonly MovesCode[]): boolean {
  const within = (use: Use | undefined): boolean =>
    use !== undefined && (use.ludeme.returns !== t.moves || SIMPLE.has(use.ludeme.name)) && use.children.every(within);
  const isPlainGame = !rt.has("chance") && !rt.has(ASKS_BETWEEN) && !rt.has(SIMULTANEOUS);
  return isPlainGame && rules.map(useOf).every(within) && rt.fast("the parts of a joined move are written in a row");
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
