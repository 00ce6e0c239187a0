/** Shortcuts through the ludemes that put rules of moves together. */

import { allCombinations, firstWithMoves, fuseMoves } from "../../ludemes/index.js";
import { CHANCE_IN_PLAY } from "../../runtime/index.js";
import { FastPath, override } from "../fast-path.js";
import { appendPlainly, combinePlainly } from "../placing/joining.js";

export const LAST_RULE_FIRST = new FastPath("a search for any move starts with the last rule of a priority");

/** Any rule's move shows that there is one, and the last rule is the one that usually has some. */
export const lastRuleFirst = override(firstWithMoves, (plain, g, rules, out) => {
  if (!out.search || out.mode.aimed || g.rt.has(CHANCE_IN_PLAY)) return plain(g, rules, out);
  LAST_RULE_FIRST.take(g.rt);
  for (const rule of rules.toReversed()) rule(g, out);
});

export const joinedInARow = [
  override(fuseMoves, (plain, g, moves, out) => {
    if (!appendPlainly(g, moves, out)) plain(g, moves, out);
  }),
  override(allCombinations.lower, (plain, g, args, out) => {
    if (!combinePlainly(g, args.first, args.second, out)) plain(g, args, out);
  }),
];
