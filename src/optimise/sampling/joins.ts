/** Reading an `and` or `or` of moves. */

import { argsOf } from "../../ludemes/code.js";
import { andList, andPair, orList, orPair } from "../../ludemes/control/operators.js";
import type { MovesCode } from "../../runtime/code.js";

/** The rules and the consequence of an `and` or `or`. */
export function joinOf(
  rule: MovesCode,
): { readonly rules: readonly MovesCode[]; readonly then?: MovesCode } | undefined {
  const pair = argsOf(rule, andPair, orPair);
  return pair ? { rules: [pair.first, pair.second], then: pair.then } : argsOf(rule, andList, orList);
}

/** The rules that an `and` or `or` without a `then` joins, or else the rule itself. */
export function joinedRules(rule: MovesCode): readonly MovesCode[] {
  const join = joinOf(rule);
  return join && !join.then ? join.rules.flatMap(joinedRules) : [rule];
}
