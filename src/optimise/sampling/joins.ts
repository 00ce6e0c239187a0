/** Reading an `and` or `or` of moves, which is a flat list in its canonical form. */

import { argsOf } from "../../ludemes/code.js";
import { andList, orList } from "../../ludemes/control/operators.js";
import type { MovesCode } from "../../runtime/code.js";

/** The rules and the consequence of an `and` or `or`. */
export const joinOf = (rule: MovesCode) => argsOf(rule, andList, orList);

/** The rules that an `and` or `or` without a `then` joins, or else the rule itself. */
export function joinedRules(rule: MovesCode): readonly MovesCode[] {
  const join = joinOf(rule);
  return join && !join.then ? join.rules : [rule];
}
