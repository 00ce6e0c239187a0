/** Reading an `and` or `or` of moves, which is a flat list in its canonical form. */

import { andList, argsOf, orList } from "../../ludemes/index.js";
import type { MovesCode } from "../../runtime/index.js";

/** The rules and the consequence of an `and` or `or`. */
export const joinOf = (rule: MovesCode) => argsOf(rule, andList, orList);

/** The rules that an `and` or `or` without a `then` joins, or else the rule itself. */
export function joinedRules(rule: MovesCode): readonly MovesCode[] {
  const join = joinOf(rule);
  return join && !join.then ? join.rules : [rule];
}
