/** Small shapes of rules that several families of fast paths look for. */
import type { SiteUse } from "../board/graph.js";
import { argsOf, registerOf } from "../ludemes/code.js";
import { andList, andPair, orList, orPair } from "../ludemes/control/operators.js";
import { who } from "../ludemes/pieces/site.js";
import { isEnemy } from "../ludemes/players/identity.js";
import type { BoolCode, MovesCode } from "../runtime/code.js";
import type { Register, Scope } from "../runtime/scope.js";

/** The rules that an `and` or `or` without a `then` joins, or else the rule itself. */
export function joinedRules(rule: MovesCode): readonly MovesCode[] {
  const pair = argsOf(rule, andPair, orPair);
  const join = pair ? { ...pair, rules: [pair.first, pair.second] } : argsOf(rule, andList, orList);
  return join && !join.then ? join.rules.flatMap(joinedRules) : [rule];
}

/** Whether it is `(is Enemy (who at:(register)))`, for sites of this type. */
export function isEnemyTest(g: Scope, test: BoolCode | undefined, type: SiteUse, register: Register): boolean {
  const a = argsOf(argsOf(test, isEnemy)?.who.number, who);
  return a !== undefined && (a.type ?? g.board.use) === type && !a.level && registerOf(a.at) === register;
}
