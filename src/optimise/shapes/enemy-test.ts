import type { SiteUse } from "../../board/graph.js";
import { argsOf, registerOf } from "../../ludemes/code.js";
import { who } from "../../ludemes/pieces/site.js";
import { isEnemy } from "../../ludemes/players/identity.js";
import type { BoolCode } from "../../runtime/code.js";
import type { Register, Scope } from "../../runtime/scope.js";

/** Whether it is `(is Enemy (who at:(register)))`, for sites of this type. */
export function isEnemyTest(g: Scope, test: BoolCode | undefined, type: SiteUse, register: Register): boolean {
  const a = argsOf(argsOf(test, isEnemy)?.who.number, who);
  return a !== undefined && (a.type ?? g.board.use) === type && !a.level && registerOf(a.at) === register;
}
